"""Lists of words as teachers paste them: from a spelling list, a worksheet or an email."""

import re
from typing import Any

from django import forms

from games.rules.refusals import Refusal
from games.rules.story.words import ONE_LETTER_WORDS
from games.rules.text import LONGEST_WORD, as_word, plain, printable

MOST_TARGET_WORDS = 40
LONGEST_PASTE = 20_000
MOST_NAMED = 5

_BETWEEN_ENTRIES = re.compile(r"[\n\r\t\v\f,;|•·▪◦●○■□☐✓✔\uf000-\uf8ff]|(?<!\S)\(?\d+[.):](?!\d)")
_AROUND_AN_ENTRY = re.compile(r"^(?:\d+(?=\s|$)|\(?[a-z][.)]\s|[\s*>#'\"–—-])+|[\s*'\".!?]+$")


def entries_of(pasted: str) -> list[str]:
    """The entries without their numbers, bullets and quotation marks. A single line may have only spaces between."""
    entries = [_AROUND_AN_ENTRY.sub("", printable(piece)) for piece in _BETWEEN_ENTRIES.split(pasted)]
    return [entry for entry in entries if entry]


def quoted(entries: list[str]) -> str:
    named = ", ".join(f"“{entry[:LONGEST_WORD]}”" for entry in entries[:MOST_NAMED])
    return f"{named} and {len(entries) - MOST_NAMED} more" if len(entries) > MOST_NAMED else named


class WordListField(forms.CharField):
    """Pasted words, which clean to one a line, each once. Nothing is dropped without an error."""

    most: int
    shape = "A card takes one word, made of letters. Put each word on its own line, or use commas."

    def __init__(self, **options: Any) -> None:
        widget = forms.Textarea({"rows": 5, "autocapitalize": "off"})
        super().__init__(**{"required": False, "widget": widget, **options, "max_length": LONGEST_PASTE})

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {}  # with `maxlength`, a browser would cut a long paste short without a word

    def clean(self, value: Any) -> str:
        first_spellings: dict[str, str] = {}
        for entry in self.split(super().clean(value)):
            first_spellings.setdefault(plain(entry), entry)
        words = list(first_spellings.values())
        if len(words) > self.most:
            raise forms.ValidationError(f"The list has {len(words)} words, and the most is {self.most}.")
        if misfits := [word for word in words if not self.fits(word)]:
            raise forms.ValidationError(f"{quoted(misfits)} cannot be played. {self.shape}")
        return "\n".join(map(self.written, words))

    def split(self, pasted: str) -> list[str]:
        entries = entries_of(pasted)
        return entries

    def fits(self, entry: str) -> bool:
        try:
            return len(as_word(entry)) > 1 or plain(entry) in ONE_LETTER_WORDS
        except Refusal:
            return False

    def written(self, entry: str) -> str:
        return entry


class TargetWordsField(WordListField):
    most = MOST_TARGET_WORDS

    def __init__(self, **options: Any) -> None:
        help_text = (
            f"Up to {self.most}, pasted from any list. In Story, children see them as ideas for the cards "
            "that they hold, and the reports show who used which."
        )
        super().__init__(**{**options, "help_text": help_text})
