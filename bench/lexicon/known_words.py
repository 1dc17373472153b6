"""The share of a list's words that a story accepts at once: python -m bench.lexicon.known_words FILE..."""

import sys
from pathlib import Path

from games.lexicon import words
from games.lexicon.house import NO_HOUSE_WORDS
from games.rules.refusals import Refusal
from games.rules.text import as_word
from games.rules.verdicts import WordQuestion, WordVerdict


def words_in(path: Path) -> set[str]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return {word for line in lines if not line.startswith("#") for word in line.split()}


def is_accepted(word: str) -> bool:
    try:
        return words.at_once(WordQuestion(as_word(word)), NO_HOUSE_WORDS) == WordVerdict("known")
    except Refusal:
        return False


def refused(listed: set[str]) -> list[str]:
    return sorted(word for word in listed if not is_accepted(word))


if __name__ == "__main__":
    every = {word for name in sys.argv[1:] for word in words_in(Path(name))}
    missing = refused(every)
    print(f"{1 - len(missing) / len(every):.1%} of {len(every)} accepted; not:", *missing)
