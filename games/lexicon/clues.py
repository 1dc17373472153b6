"""What is weighed in guessing the meant word. Each function gives a row for each clue and a column for each word."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from rapidfuzz.distance import OSA, LCSseq, Postfix, Prefix
from rapidfuzz.process import cdist

from games.lexicon.channel import Channel, Floats
from games.lexicon.dictionary import american, dictionary
from games.lexicon.lemmas import age_of, lemma_of, us_spelling
from games.lexicon.pronunciations import pronunciation_of
from games.lexicon.shelf import Shelf
from games.lexicon.slips import Spelling

EVERYDAY, _RARE = 4.5, 3.0  # Zipf
_ONE_VOWEL = str.maketrans("eiouy", "aaaaa")
# Consonants that children hear as one, without the vowels.
_SKELETON = str.maketrans("bdgjvTmSC", "ptksffnss", "aeiouywh")


def rough_clues(typed: Spelling, shelf: Shelf) -> Floats:
    """Cheap enough for every word with the same first letter."""
    views = (shelf.letters, shelf.sounds, shelf.keys)
    shared = np.array([_each(LCSseq.similarity, ours, theirs) for ours, theirs in zip(typed, views, strict=True)])
    lengths, zipf = shelf.traits[:3], shelf.traits[3:4]
    added = np.array([[len(view)] for view in typed], dtype=np.float32) - shared
    lost = lengths - shared
    start = _each(Prefix.similarity, typed.letters, shelf.letters).clip(1, 4)[None]
    prior = (shelf.traits[3:], np.maximum(zipf - EVERYDAY, 0), np.maximum(_RARE - zipf, 0))
    return np.concatenate([added, lost, np.sqrt(added), np.sqrt(lost), lost / (lengths + 1), start, *prior])


def close_clues(typed: Spelling, shelf: Shelf, letters: Channel, sounds: Channel, by_ear: Channel) -> Floats:
    """For the shortlist alone."""
    said = list(map(pronunciation_of, shelf.words))
    costs = np.array(
        [
            letters.costs(typed.letters, shelf.letters),
            sounds.costs(typed.sound, shelf.sounds),
            by_ear.costs(typed.letters, said),
        ]
    )
    ordered, skeleton, shape, syllables, ending = _forms(typed.letters, typed.sound)
    all_ordered, skeletons, shapes, all_syllables, endings = zip(*map(_forms, shelf.letters, shelf.sounds), strict=True)
    shared = _each(LCSseq.similarity, ordered, all_ordered)
    shared_skeleton = _each(LCSseq.similarity, skeleton, skeletons)
    extra_syllables = syllables - np.array(all_syllables)
    other_ending = np.array(endings) != ending
    others: list[Any] = [
        _each(OSA.distance, typed.letters, shelf.letters),
        _each(OSA.distance, typed.consonants, shelf.keys),
        _each(OSA.distance, shape, shapes),
        _each(Prefix.similarity, typed.sound, shelf.sounds).clip(1, 4),
        *(_each(Postfix.similarity, typed.letters, shelf.letters) > np.array([[0], [1], [2]])),
        _each(Postfix.similarity, skeleton, skeletons) > 0,
        len(ordered) - shared,
        shelf.traits[0] - shared,
        len(skeleton) - shared_skeleton,
        np.array(list(map(len, skeletons))) - shared_skeleton,
        np.maximum(extra_syllables, 0),
        np.maximum(-extra_syllables, 0),
        other_ending & (np.array(endings) != ""),
        other_ending & bool(ending),
        *zip(*map(_standing, shelf.words), strict=True),
        np.array(list(map(len, said))),
        np.full(len(shelf.words), len(ordered)),
    ]
    behind_the_best = costs - costs.min(axis=1, keepdims=True)
    rows = [rough_clues(typed, shelf), costs, np.sqrt(costs), costs / (shelf.traits[0] + 1), behind_the_best, others]
    return np.concatenate(rows, dtype=np.float32)


def _each(scorer: Any, typed: str, words: Sequence[str]) -> Floats:
    scores: Floats = cdist([typed], words, scorer=scorer, dtype=np.float32)[0]
    return scores


@lru_cache(maxsize=8_000)
def _forms(letters: str, sound: str) -> tuple[str, str, str, int, str]:
    """The letters sorted, the consonant sounds, the sound with one vowel for all, its syllables, and the ending."""
    shape = sound.translate(_ONE_VOWEL)
    syllables = shape.count("a") - shape.count("aa")
    return "".join(sorted(letters)), sound.translate(_SKELETON), shape, syllables, _ending(letters)


@lru_cache(maxsize=8_000)
def _standing(word: str) -> tuple[int, float, bool, bool]:
    """When children learn the word, how common its lemma is, and whether it is an inflected or a British form."""
    lemma = lemma_of(word)
    return age_of(word), dictionary().zipf(us_spelling(lemma)), lemma != word, american(word) != word


def _ending(word: str) -> str:
    if word.endswith(("ing", "ed", "ly")):
        return word[-2:]
    return "s" if word.endswith("s") and not word.endswith(("ss", "us")) else ""
