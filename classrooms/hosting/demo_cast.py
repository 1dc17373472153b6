"""The made-up students of a demo classroom. Robots play them, in its history and in its live sessions."""

from dataclasses import dataclass
from random import Random

from msgspec import structs

from classrooms.models import Student
from games.robots.traits import Traits

GUEST = "Guest"  # the name that is left for the teacher


@dataclass(frozen=True)
class Character:
    traits: Traits
    began_the_term: Traits | None = None  # if any different
    pace: int | None = None
    cue: str = ""


CAST = {
    "Amara": Character(Traits(misspelling=0.02, vocabulary=0.7, memory=0.85, counting=0.97, speed=1.2)),
    "Diego": Character(Traits(misspelling=0.1, vocabulary=0.3, memory=0.7, counting=0.9, speed=1.3, undoubling=1.0)),
    "Elif": Character(Traits(misspelling=0.05, vocabulary=0.45, memory=0.75, counting=0.85, losing_the_middle=0.7)),
    "Finn": Character(Traits(misspelling=0.4, vocabulary=0.55, memory=0.8, counting=0.9, speed=1.0)),
    "Hana": Character(Traits(misspelling=0.02, vocabulary=0.8, memory=0.8, counting=0.95, speed=0.5)),
    "Jamal": Character(Traits(misspelling=0.12, vocabulary=0.35, memory=0.65, counting=0.4, speed=1.1)),
    "Lucia": Character(
        Traits(misspelling=0.02, vocabulary=0.55, memory=0.9, counting=0.95, speed=1.0),
        began_the_term=Traits(misspelling=0.5, vocabulary=0.05, memory=0.3, counting=0.45, speed=0.9),
    ),
    "Mateo": Character(
        Traits(misspelling=0.2, vocabulary=0.1, memory=0.45, counting=0.75, speed=0.75), pace=3, cue=Student.Cue.LETTER
    ),
    "Noor": Character(Traits(misspelling=0.08, vocabulary=0.4, memory=0.7, counting=0.85, losing_the_middle=0.7)),
    "Priya": Character(Traits(misspelling=0.03, vocabulary=0.5, memory=0.8, counting=0.9, speed=0.9)),
    "Theo": Character(Traits(misspelling=0.1, vocabulary=0.05, memory=0.6, counting=0.8, speed=1.15, undoubling=1.0)),
}


def traits_of(name: str, through_the_term: float = 1.0) -> Traits:
    """A student whom the teacher has added or renamed gets traits of their own."""
    if name not in CAST:
        return Traits.varied(Random(name))
    character = CAST[name]
    ends = zip(*map(structs.astuple, (character.began_the_term or character.traits, character.traits)), strict=True)
    return Traits(*(first + (last - first) * through_the_term for first, last in ends))
