"""Writes games/lexicon/data/doubtful_words.txt from the learned edits: python -m bench.lexicon.find_slips"""

from math import log
from textwrap import fill

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from games.lexicon.datafiles import DATA, words_of
from games.lexicon.dictionary import american, dictionary
from games.lexicon.lemmas import UNLISTED_AGE, age_of, lemma_of, stems_of
from games.lexicon.likelihood import Likelihood, shipped_weights
from games.lexicon.suggestions import shelves
from games.lexicon.unsuitable import word_filter

_HEADER = "# Written by bench/lexicon/find_slips.py. Rare entries that are far likelier a slip for a common word.\n"
_MEANT = ("first_names", "extra_words", "extra_nouns", "extra_verbs", "familiar_words")
_COMMON = 4.0  # Zipf
_RARE = 3.6
_NAME_HANDICAP = 1.0  # Zipf; a name from the news is rarer still in a child's story, and without its capital
_LEAST_ODDS = 10.0


def doubtful_words() -> list[str]:
    words, channel = dictionary(), Likelihood(shipped_weights()).letters
    familiar = {word.lower() for name in _MEANT for word in words_of(name)}
    common = {
        letter: [word for word in shelf.words if words.zipf(word) >= _COMMON and word in words.ordinary]
        for letter, shelf in shelves().items()
    }
    found = []
    for word in sorted(words.spellings):
        family = (word, american(word), lemma_of(word), *stems_of(word))
        zipf, is_name = max(map(words.zipf, family)), word not in words.ordinary
        if zipf >= _RARE or not word.isalpha() or word_filter().lists(word):
            continue
        if any(form in familiar or age_of(form) < UNLISTED_AGE for form in family):
            continue
        near = process.extract(word, common[word[0]], scorer=OSA.distance, score_cutoff=2, limit=20)
        if rivals := [rival for rival, _, _ in near]:
            as_slip = np.array(list(map(words.zipf, rivals))) - channel.costs(word, rivals) / log(10)
            as_itself = max(words.zipf(word), zipf - 0.5, 1.7) - is_name * _NAME_HANDICAP
            if (10 ** (as_slip - as_itself)).sum() >= _LEAST_ODDS:
                found.append(word)
    return found


if __name__ == "__main__":
    (DATA / "doubtful_words.txt").write_text(_HEADER + fill(" ".join(doubtful_words()), 120) + "\n", encoding="utf-8")
