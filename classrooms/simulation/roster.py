"""Made-up students, for a class of any size."""

from itertools import islice

_FIRST_NAMES = (
    "Aaliyah Amir Beatriz Caleb Chloé Darius Elena Emeka Farah Felix Hana Hugo Imani Isaac Jamal Jia Kavya Kenji "
    "Leila Liam Mateo Mei Nadia Noah Olga Omar Priya Quentin Rosa Rohan Sofia Tariq Uma Viktor Wren Ximena Yusuf Zoë"
)
_LAST_NAMES = "Madeup Pretend Makebelieve Fictional Imaginary Invented"


def made_up_names(count: int) -> list[str]:
    return list(islice((f"{first} {last}" for last in _LAST_NAMES.split() for first in _FIRST_NAMES.split()), count))
