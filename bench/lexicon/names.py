"""How many famous, misspelled and made-up names are matched: `python -m bench.lexicon.names`."""

import argparse
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path
from random import Random
from zlib import crc32

from games.lexicon.entries import name_entry
from games.lexicon.names import listed_names, name_index

DATA = Path(__file__).parent / "data"
_RESPELLINGS = ("ph f", "c k", "k c", "ee ea", "y ie", "i y", "s z", "er a", "on en", "an en", "o u", "a e", "e i")


def misspelled(held_out: bool, file: Path = DATA / "misspelled_names.txt") -> list[tuple[str, str]]:
    """Typed and meant. A third of the people are held out, by a hash of the name."""
    rows = (row for row in _rows(file) if (crc32(row[0].encode()) % 3 == 0) == held_out)
    return [(typed, name) for name, *spellings in rows for typed in spellings]


def slipped(count: int) -> list[tuple[str, str]]:
    """Typed and meant: listed names with one random slip in every word of four letters or more."""
    random = Random(1)
    names = random.sample([name for name in listed_names() if max(map(len, name.split())) > 3], count)
    return [(" ".join(slip(word, random) for word in name.split()), name) for name in names]


def famous(file: str) -> list[str]:
    return [name for (name,) in _rows(DATA / f"{file}.txt")]


def made_up(file: str = "ordinary_names") -> list[str]:
    """Every pair of a common first and last name from one part of the world."""
    rows = _rows(DATA / f"{file}.txt")
    return [" ".join(pair) for firsts, lasts in rows for pair in product(firsts.split(), lasts.split())]


def missed(pairs: Sequence[tuple[str, str]]) -> list[str]:
    """The spellings that do not match the person whom the right spelling matches."""
    return [typed for typed, name in pairs if name_entry(typed)["match"] != (name_entry(name)["match"] or name)]


def matched(names: Sequence[str]) -> list[str]:
    return [name for name in names if name_entry(name)["match"]]


def slip(word: str, random: Random) -> str:
    if len(word) < 4 or not word.isalpha() or word.isupper():
        return word
    at = random.randrange(1, len(word) - 1)
    start, letter, rest = word[:at], word[at], word[at + 1 :]
    respelled = [word.replace(old, new, 1) for old, new in map(str.split, _RESPELLINGS) if old in word]
    return random.choice([start + rest, start + letter * 2 + rest, start + rest[0] + letter + rest[1:], *respelled])


def _rows(file: Path) -> Iterator[list[str]]:
    lines = file.read_text(encoding="utf-8").splitlines()
    return (line.split(" | ") for line in lines if not line.startswith("#"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=DATA / "misspelled_names.txt", help="Name | typed | ...")
    file = parser.parse_args().file
    fresh = [(typed, name) for name, *spellings in _rows(DATA / "misspelled_names_fresh.txt") for typed in spellings]
    sets = {
        "tuning": misspelled(False, file),
        "held out": misspelled(True, file),
        "fresh spellings": fresh,
        "generated slips": slipped(1000),
    }
    for title, pairs in sets.items():
        print(f"{title}: {1 - len(missed(pairs)) / len(pairs):.1%} of {len(pairs)} matched")
    for title in sorted(path.stem for path in DATA.glob("famous_*.txt")):
        names = famous(title)
        print(f"{title}: {len(matched(names)) / len(names):.1%} of {len(names)} matched")
    for title in ("ordinary_names", "ordinary_names_fresh"):
        names = made_up(title)
        found = matched(names)
        listed = sum(name_index().exact(name) is not None for name in found)
        print(f"{title}: {len(found) / len(names):.2%} of {len(names)} matched; {listed} of {len(found)} are listed")


if __name__ == "__main__":
    main()
