"""The model-labelled words: data/ages/NN.txt holds the lemmas that children learn at about NN."""

from collections.abc import Mapping
from functools import cache

from games.lexicon.datafiles import DATA, words_of


@cache
def labelled_ages() -> Mapping[str, int]:
    """Each labelled lemma, in its US spelling, to its age."""
    bands = sorted(path.stem for path in (DATA / "ages").glob("*.txt"))
    return {word: int(band) for band in bands for word in words_of(f"ages/{band}")}
