"""Reads the lists under data/."""

from importlib.metadata import distribution
from pathlib import Path

DATA = Path(__file__).parent / "data"


def lines_of(name: str) -> list[str]:
    """A list's lines, without blank ones and # comments."""
    lines = (line.strip() for line in (DATA / f"{name}.txt").read_text(encoding="utf-8").splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def words_of(name: str) -> list[str]:
    return [word for line in lines_of(name) for word in line.split()]


def phrases_of(name: str) -> list[str]:
    """The entries of a list that separates them with commas."""
    return [phrase.strip() for line in lines_of(name) for phrase in line.split(",") if phrase.strip()]


def packaged(package: str, path: str) -> Path:
    """A file that a dependency ships, found without the time and memory that importing it would take."""
    return Path(str(distribution(package).locate_file(f"{package}/{path}")))
