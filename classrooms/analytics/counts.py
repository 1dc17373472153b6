"""Evidence, and how it adds up."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, TypedDict

from msgspec import json

Evidence = tuple[str, int]  # one chance at a measure, and what came of it: 0 or 1, or an amount
Counts = dict[str, tuple[int, int]]  # the total and the number of chances, by measure

_encode = json.Encoder().encode
decode_counts = json.Decoder(Counts).decode
decode_counts_by_seat = json.Decoder(dict[int, Counts]).decode


def decoder_of(measures: Iterable[str]) -> Callable[[str], Counts]:
    """Passes over the other measures, which is several times as quick as decoding them."""
    typed_dict: Any = TypedDict
    return json.Decoder(typed_dict("Some", dict.fromkeys(measures, tuple[int, int]), total=False)).decode


def encode_counts(counts: Counts | dict[int, Counts]) -> str:
    return _encode(counts).decode()


def count(evidence: Iterable[Evidence], onto: Counts) -> None:
    for (measure, amount), times in Counter(evidence).items():
        total, chances = onto.get(measure, (0, 0))
        onto[measure] = total + amount * times, chances + times


def add(counts: Counts, onto: Counts) -> None:
    for measure, (more, more_chances) in counts.items():
        total, chances = onto.get(measure, (0, 0))
        onto[measure] = total + more, chances + more_chances
