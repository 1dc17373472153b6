import json
import sys
from collections.abc import Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    meaning: str


def say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


def report(figures: Sequence[Figure]) -> None:
    width = max(len(figure.name) for figure in figures)
    say("")
    for figure in figures:
        say(f"{figure.name:<{width}}  {figure.value:>9,.2f}  {figure.meaning}")
    for figure in figures:
        print(json.dumps({"name": figure.name, "value": round(figure.value, 2)}))
