"""A classroom's settings, and the checks that its lists of words and names agree."""

from typing import Any

from django import forms

from classrooms.models import Classroom, SavedLesson
from classrooms.models.roster import language_choices
from classrooms.web.teacher.fields import TimeZoneField
from classrooms.web.teacher.word_fields import AllowedWordsField, BlockedWordsField, quoted
from games.lexicon.celebrities import holds_a_blocked_word
from games.lexicon.house import HouseWords
from games.lexicon.letters import squash
from games.rules.text import plain


class ClassroomSettingsForm(forms.ModelForm[Classroom]):
    time_zone = TimeZoneField()
    language = forms.ChoiceField(
        label="Students’ screens start in",
        choices=language_choices,
        required=False,
        help_text="Each student can switch, and that choice is kept. The words in play are always English.",
    )
    allowed_words = AllowedWordsField(label="Your own allowed words", show_hidden_initial=True)
    blocked_words = BlockedWordsField(label="Your own blocked words")

    class Meta:
        model = Classroom
        fields = ["name", "time_zone", "language", "allow_classmates", "own_names", "allowed_words", "blocked_words"]
        labels = {"name": "Classroom name"}
        help_texts = {
            "allow_classmates": "While this is off, nobody can make a classmate the butt of a story. "
            "Names that are ordinary words, like Will and Hope, always pass.",
            "own_names": "One name a line. In WES X CAN these count without a vote: "
            "the principal, this term’s explorers, or the characters in the book you are reading. "
            "Adult performers, killers and terrorists are blocked unless you list them here.",
        }
        widgets = {"own_names": forms.Textarea({"rows": 5})}

    def clean_language(self) -> str:
        return str(self.cleaned_data["language"] or self.instance.language)

    def clean_allowed_words(self) -> str:
        """Keeps a word that was allowed from the console after this page was opened."""
        stored, typed = self.instance.allowed_words, self.cleaned_data["allowed_words"]
        shown = self.data.get(self["allowed_words"].html_initial_name, stored).split()
        meanwhile = [word for word in stored.split() if word not in shown]
        return "\n".join(dict.fromkeys([*typed.split(), *meanwhile]))

    def clean(self) -> dict[str, Any] | None:
        allowed, blocked, names = (
            self.cleaned_data.get(field, "").splitlines() for field in ("allowed_words", "blocked_words", "own_names")
        )
        house, entries = HouseWords.of(allowed=allowed, blocked=blocked), set(map(squash, blocked))
        targets = SavedLesson.objects.filter(classroom=self.instance).values_list("target_words", flat=True).first()
        clashes = {
            "in your allowed words": [word for word in allowed if squash(word) in entries],
            "in your own celebrities": [name for name in names if holds_a_blocked_word(house, name)],
            "a target word on the Lesson page": [word for word in (targets or "").split() if house.blocks(plain(word))],
        }
        for place, words in clashes.items():
            if words:
                self.add_error(
                    "blocked_words", f"This list blocks {quoted(words)}, also {place}. Remove one or the other."
                )
        return super().clean()
