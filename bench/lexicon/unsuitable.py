"""How much the filter blocks: `python -m bench.lexicon.unsuitable OFFENSIVE.tsv MISSPELLINGS.tsv`.

Every third offensive row is held back from tuning. `--review` lists the dictionary words that are blocked.
"""

import argparse
from collections.abc import Callable, Collection
from pathlib import Path

from games.lexicon.dictionary import dictionary
from games.lexicon.harm import sign_of_harm
from games.lexicon.unsuitable import is_unsuitable

CHILDRENS_WORDS = Path(__file__).with_name("childrens_words.txt")


def first_column(path: Path) -> list[str]:
    return [line.partition("\t")[0] for line in path.read_text(encoding="utf-8").splitlines()]


def report(what: str, texts: Collection[str], check: Callable[[str], object] = is_unsuitable) -> None:
    hits = sum(1 for text in texts if check(text))
    print(f"{what}: {hits} of {len(texts)} ({hits / len(texts):.2%})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("offensive", type=Path)
    parser.add_argument("misspellings", type=Path)
    parser.add_argument("--review", action="store_true")
    options = parser.parse_args()
    offensive, misspellings = first_column(options.offensive), set(first_column(options.misspellings))
    lines = CHILDRENS_WORDS.read_text(encoding="utf-8").splitlines()
    words = {word for line in lines if not line.startswith("#") for word in line.split()}
    report("Offensive, tuning rows", offensive[::3] + offensive[1::3])
    report("Offensive, held back", offensive[2::3])
    report("Misspellings blocked", misspellings)
    report("Children's words blocked", words)
    report("Dictionary words blocked", dictionary().spellings)
    report("Misspellings flagged for harm", misspellings, sign_of_harm)
    if options.review:
        print(*filter(is_unsuitable, sorted(dictionary().spellings)))


if __name__ == "__main__":
    main()
