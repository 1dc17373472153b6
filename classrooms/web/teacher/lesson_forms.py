from typing import Any

import msgspec
from django import forms

from classrooms.hosting.seating_plan import pairs_in
from classrooms.models import Classroom, SavedLesson
from classrooms.web.teacher.fields import StudentField
from classrooms.web.teacher.word_fields import TargetWordsField, check_target_words
from games.rules.terms import Timings
from games.rules.wes_x_can.naming import COUNTDOWNS

LONGEST_SESSION = 180
LONGEST_PLAN = 10_000  # characters
MOST_PAIRS = 200


class LessonForm(forms.ModelForm[SavedLesson]):
    minutes = forms.IntegerField(min_value=1, max_value=LONGEST_SESSION, help_text="From when the tables form.")
    seating = forms.ChoiceField(choices=SavedLesson.Seating.choices, required=False)
    computers = forms.ChoiceField(
        label="Computer players",
        choices=SavedLesson.Computers.choices,
        required=False,
        help_text="Their play is not counted.",
    )
    target_words = TargetWordsField()

    class Meta:
        model = SavedLesson
        fields = [
            "game",
            "minutes",
            "table_size",
            "pace",
            "seating",
            "computers",
            "order",
            "objections",
            "ideas_off",
            "prompt",
            "target_words",
        ]
        widgets = {"prompt": forms.TextInput({"placeholder": "A storm strands the class on an island."})}
        help_texts = {
            "table_size": "Four works well.",
            "pace": f"1× is {Timings().word // 1000} seconds a word, "
            f"or {COUNTDOWNS * Timings().countdown // 1000} a name.",
            "objections": "A student can ask the table to vote on whether the latest word fits the story. "
            "Best for older classes.",
            "ideas_off": "With ideas on, a student who is stuck can privately see three words for a card. "
            "Any that are played count as prompted. You can also switch this during play.",
            "prompt": "Every table sees it while writing.",
        }

    def clean_target_words(self) -> str:
        words: str = self.cleaned_data["target_words"]
        check_target_words(words, self.instance.classroom)
        return words

    def clean_computers(self) -> str:
        return self.cleaned_data["computers"] or self.instance.computers

    def clean_seating(self) -> str:
        return self.cleaned_data["seating"] or self.instance.seating


class GroupsForm(forms.Form):
    """The seating page's tables, as lists of students' ids."""

    groups = forms.CharField(required=False, max_length=LONGEST_PLAN)

    def clean_groups(self) -> list[list[int]]:
        try:
            groups = msgspec.json.decode(self.cleaned_data["groups"] or "[]", type=list[list[int]])
        except msgspec.DecodeError:
            raise forms.ValidationError("These are not lists of students.") from None
        if len(set().union(*groups)) < sum(map(len, groups)):
            raise forms.ValidationError("A student can be at only one table.")
        return groups


class PairForm(forms.Form):
    use_required_attribute = False  # its fields share a form with the plan's buttons

    one = StudentField(None, label="Keep", empty_label="Choose a student")
    other = StudentField(None, label="Apart from", empty_label="Choose a student")

    def __init__(self, classroom: Classroom, *args: Any) -> None:
        super().__init__(*args)
        self.classroom = classroom
        for field in self.fields.values():
            assert isinstance(field, StudentField)
            field.queryset = classroom.students.enrolled()

    def clean(self) -> None:
        if not self.errors and self.cleaned_data["one"] == self.cleaned_data["other"]:
            self.add_error("other", "Choose two different students.")
        elif pairs_in(self.classroom).count() >= MOST_PAIRS:
            self.add_error("other", f"A classroom can have {MOST_PAIRS} pairs. Remove one first.")
