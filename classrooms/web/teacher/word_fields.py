"""Lists of words as teachers paste them: from a spelling list, a worksheet or an email."""

import re
from collections.abc import Sequence
from typing import Any

from django import forms

from classrooms.hosting.house import MOST_OWN_WORDS, MOST_TARGET_WORDS, house_words
from classrooms.models import Classroom
from classrooms.web.teacher.fields import PasteField
from games.lexicon.dictionary import dictionary
from games.rules.refusals import Refusal
from games.rules.story.words import ONE_LETTER_WORDS
from games.rules.text import LONGEST_WORD, as_word, plain, printable, words_of

MOST_WORDS_IN_A_PHRASE = 4
LONGEST_PASTE = 20_000
MOST_NAMED = 5

# Word's bullets arrive in the private use area.
_BETWEEN_ENTRIES = re.compile(r"[\n\r\t\v\f,;|•·▪◦●○■□☐✓✔➢\uf000-\uf8ff]|(?<!\S)\(?\d{1,3}[.):](?!\d)")
_AROUND_AN_ENTRY = re.compile(r"^(?:\(?[A-Za-z][.)]\s|[\s*>#'\"—-])+|[\s*'\".!?]+$")
_BARE_NUMBER = re.compile(r"^\d+(?![^\s-])[\s-]*")
_FEWEST_IN_A_ROW = 3  # two words on one line are likelier a phrase than a list


def quoted(entries: Sequence[str]) -> str:
    named = ", ".join(f"“{entry[: 2 * LONGEST_WORD]}”" for entry in entries[:MOST_NAMED])
    return f"{named} and {len(entries) - MOST_NAMED} more" if len(entries) > MOST_NAMED else named


class ListField(PasteField):
    """A pasted list, which cleans to one entry a line, each once. An entry that does not fit is named, not dropped."""

    most = MOST_OWN_WORDS
    about: str
    misfit: str

    def __init__(self, **options: Any) -> None:
        widget = forms.Textarea({"rows": 5, "autocapitalize": "off"})
        defaults: dict[str, Any] = {"required": False, "widget": widget}
        help_text = f"Up to {self.most}, on lines or with commas. {self.about}"
        super().__init__(max_length=LONGEST_PASTE, help_text=help_text, **defaults | options)

    def clean(self, value: Any) -> str:
        first_spellings: dict[str, str] = {}
        for entry in self.entries_of(super().clean(value)):
            first_spellings.setdefault(plain(entry), entry)
        entries = list(first_spellings.values())
        if len(entries) > self.most:
            raise forms.ValidationError(f"The list has {len(entries)} words, and the most is {self.most}.")
        if misfits := [entry for entry in entries if not self.fits(entry)]:
            raise forms.ValidationError(self.misfit.format(quoted(misfits)))
        return "\n".join(self.written(entries))

    def entries_of(self, pasted: str) -> list[str]:
        """Without their numbers, bullets and quotation marks."""
        entries = (_AROUND_AN_ENTRY.sub("", printable(piece)) for piece in _BETWEEN_ENTRIES.split(pasted))
        return list(filter(None, entries))

    def fits(self, entry: str) -> bool:
        raise NotImplementedError

    def written(self, entries: list[str]) -> list[str]:
        return entries


class BlockedWordsField(ListField):
    about = (
        "Words or short phrases, treated like any unsuitable word in stories and names. "
        "“Stink” also blocks “stinks”, “stinking” and “st1nk”."
    )
    misfit = (
        f"{{}} cannot be blocked. Use 2 to {LONGEST_WORD} letters or digits, in up to {MOST_WORDS_IN_A_PHRASE} words."
    )

    def fits(self, entry: str) -> bool:
        words = words_of(entry)
        return 1 < len("".join(words)) <= LONGEST_WORD and len(words) <= MOST_WORDS_IN_A_PHRASE and "*" not in entry


class PlayableWordsField(ListField):
    misfit = "{} cannot be played. A card takes one word, made of letters. Put each on its own line, or use commas."

    def entries_of(self, pasted: str) -> list[str]:
        entries = [word for entry in super().entries_of(pasted) if (word := _BARE_NUMBER.sub("", entry))]
        in_a_row = entries[0].split() if len(entries) == 1 else []
        return in_a_row if len(in_a_row) >= _FEWEST_IN_A_ROW else entries

    def fits(self, entry: str) -> bool:
        try:
            return len(as_word(entry)) > 1 or plain(entry) in ONE_LETTER_WORDS
        except Refusal:
            return False

    def written(self, entries: list[str]) -> list[str]:
        """Children copy what they see, so a capital stays only where it is meant: not on a list's every word."""
        capitals_are_meant = 2 * sum(map(str.islower, entries)) >= len(entries)
        return [
            entry if capitals_are_meant and place and entry.istitle() else _as_in_the_dictionary(entry)
            for place, entry in enumerate(entries)
        ]


class AllowedWordsField(PlayableWordsField):
    about = "They are accepted without a question, even if our dictionary lacks them or our filter would refuse them."


class TargetWordsField(PlayableWordsField):
    most = MOST_TARGET_WORDS
    about = "Children see them as ideas for the cards that they hold, and the reports show who used which."


def check_target_words(words: str, classroom: Classroom) -> None:
    """What the classroom would refuse in play is refused now, while the teacher is there to see why."""
    playable = house_words(classroom, classroom.students.enrolled(), words).targets.entries
    if refused := [word for word in words.splitlines() if word not in playable]:
        raise forms.ValidationError(
            f"{quoted(refused)} would be refused in this classroom, as blocked or as a classmate’s name. "
            "Change this list, or the allowed and blocked words in the classroom’s settings."
        )


def _as_in_the_dictionary(entry: str) -> str:
    """A word that it lacks keeps the teacher's own capitals, unless it is all capitals."""
    listed = dictionary().spellings.get(plain(entry), "")
    if listed.lower() == entry.lower():
        return listed
    return entry.lower() if entry.isupper() else entry
