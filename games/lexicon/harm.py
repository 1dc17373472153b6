"""Text that may be a sign of harm to a child. It is for the teacher alone, and does not decide what is played."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import product

from rapidfuzz import process
from rapidfuzz.distance import OSA

from games.lexicon.datafiles import phrases_of
from games.lexicon.dictionary import dictionary
from games.lexicon.disguises import by_sound, common_words_near, latin, readings
from games.lexicon.letters import endings_of, without_repeats

MOST_CARDS = 7
_MOST_EDITS = 4
_LONGEST_DISGUISE = 20
_MOST_WORDS = 30  # this runs on the event loop, so a pasted page is not read to its end
_SHORTEST_BY_SOUND = 5
_SHORTEST_WITH_A_SLIP = 7
_WORD = re.compile("[a-z']+")
_DROP_UNSTEADY = str.maketrans("", "", "aeiouycfghkpqrsvwxz")


class Signs:
    """Words and phrases, kept without spaces so that it does not matter where the cards break them."""

    def __init__(self, templates: list[str]) -> None:
        self._exact = frozenset(phrase for template in templates for phrase in _phrases(template))
        self._endings = endings_of(self._exact)
        self._by_sound: dict[str, dict[str, list[str]]] = {}
        self._by_length: dict[tuple[str, int], list[str]] = {}
        for phrase in self._exact:
            if len(phrase) >= _SHORTEST_BY_SOUND:
                self._by_sound.setdefault(_outline(phrase), {}).setdefault(_roughly(phrase), []).append(phrase)
            if len(phrase) >= _SHORTEST_WITH_A_SLIP:
                for length in range(len(phrase) - 1, len(phrase) + 2):
                    self._by_length.setdefault((phrase[0], length), []).append(phrase)

    def start_in(self, words: Sequence[str], first_new: int) -> int | None:
        """Where a sign starts that ends on the word at `first_new` or a later one."""
        known = list(map(dictionary().knows, words))
        for end in range(first_new + 1, len(words) + 1):
            if all(known) and (last := words[end - 1]).isalpha() and last not in self._endings:
                continue  # rightly spelled words must match exactly
            for start in reversed(range(max(0, end - MOST_CARDS), end)):
                if self._is_one("".join(words[start:end]), misspelled=not all(known[start:end])):
                    return start
        return None

    def _is_one(self, run: str, misspelled: bool) -> bool:
        letters = run.replace("'", "").replace("-", "")
        if letters in self._exact:
            return True
        if not misspelled or len(letters) < _SHORTEST_BY_SOUND:
            return False
        sounds = self._by_sound.get(_outline(letters))
        near = _is_within(1, letters, self._by_length.get((letters[0], len(letters)))) or _is_within(
            _MOST_EDITS, letters, sounds and sounds.get(_roughly(letters))
        )
        return near and self._exact.issuperset(common_words_near(letters))


@cache
def signs() -> Signs:
    return Signs(phrases_of("harm"))


def sign_of_harm(text: str, before: Sequence[str] = ()) -> str:
    """This raw text if it may signal harm, or else nothing. Earlier words of the sign lead it, in brackets."""
    before = list(filter(None, before[1 - MOST_CARDS :]))
    earlier = list(map(latin, before))
    for reading in sorted(readings(latin(text)) if len(text) <= _LONGEST_DISGUISE else [latin(text)]):
        start = signs().start_in([*earlier, *_WORD.findall(reading)[:_MOST_WORDS]], len(earlier))
        if start is not None:
            return f"[{' '.join(before[start:])}] {text}" if before[start:] else text
    return ""


def _phrases(template: str) -> Iterator[str]:
    """The template "hurt/cut myself" is two phrases. A lone dash stands for no word."""
    for choice in product(*(slot.split("/") for slot in template.split())):
        yield "".join(choice).replace("-", "")


def _is_within(edits: int, letters: str, phrases: Collection[str] | None) -> bool:
    return bool(phrases and process.extractOne(letters, phrases, scorer=OSA.distance, score_cutoff=edits))


def _outline(letters: str) -> str:
    """What `_roughly` never changes, at a twentieth of its cost."""
    return letters[0] + "".join(dict.fromkeys(letters.translate(_DROP_UNSTEADY)))


def _roughly(letters: str) -> str:
    """The first letter, the consonants' sounds, and where the vowels fall."""
    voiced = re.sub(r"e$|(?<=in)g|(?<=[aeiou])w", "", letters)
    return letters[0] + without_repeats(re.sub("[aeiouy]+", "a", by_sound(voiced)))
