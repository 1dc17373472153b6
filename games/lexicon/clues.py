"""What is weighed in guessing the meant word. Each function gives a row for each clue and a column for each word."""

import re
from array import array
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from rapidfuzz.distance import OSA, LCSseq, Postfix, Prefix
from rapidfuzz.process import cdist

from games.lexicon.channel import Channel, Comparison, Floats, costs_of
from games.lexicon.dictionary import american, dictionary
from games.lexicon.lemmas import age_of, lemma_of, us_spelling
from games.lexicon.overlap import LONGEST_START
from games.lexicon.pronunciations import pronunciation_of
from games.lexicon.shelf import Shelf
from games.lexicon.slips import Spelling

EVERYDAY, _RARE = 4.5, 3.0  # Zipf
_ONE_VOWEL = str.maketrans("eiouy", "aaaaa")
# Consonants that children hear as one, without the vowels.
_SKELETON = str.maketrans("bdgjvTmSC", "ptksffnss", "aeiouywh")
_ENDING = re.compile(r"(ing)$|(ed)$|(ly)$|(?<![su])(s)$")
_LAST_LETTERS = np.array([[0], [1], [2]], dtype=np.float32)


def rough_clues(typed: Spelling, shelf: Shelf) -> Floats:
    """Cheap enough for every word with the same first letter."""
    shared, start = _in_common(typed, shelf)
    lengths, zipf = shelf.traits[:3], shelf.traits[3:4]
    added = np.array([[len(view)] for view in typed], dtype=np.float32) - shared
    lost = lengths - shared
    prior = (shelf.traits[3:], np.maximum(zipf - EVERYDAY, 0), np.maximum(_RARE - zipf, 0))
    return np.concatenate([added, lost, np.sqrt(added), np.sqrt(lost), lost / (lengths + 1), _start(start), *prior])


def close_clues(typed: Spelling, shelf: Shelf, letters: Channel, sounds: Channel, by_ear: Channel) -> Floats:
    """For the shortlist alone."""
    ordered, skeleton, shape, syllables, ending = _forms(typed.letters, typed.sound)
    all_ordered, skeletons, shapes, said, numbers = zip(*map(_about, shelf.words, shelf.sounds), strict=True)
    facts = np.frombuffer(b"".join(numbers), dtype=np.float32).reshape(len(said), -1).T
    skeleton_lengths, all_syllables, endings, standing = facts[0], facts[1], facts[2], facts[3:]
    costs = costs_of(
        Comparison(letters, typed.letters, shelf.letters),
        Comparison(sounds, typed.sound, shelf.sounds),
        Comparison(by_ear, typed.letters, said),
    )
    shared = _each(LCSseq.similarity, ordered, all_ordered)
    shared_skeleton = _each(LCSseq.similarity, skeleton, skeletons)
    extra_syllables = syllables - all_syllables[None]
    other_ending = endings[None] != ending
    rows = [
        rough_clues(typed, shelf),
        costs,
        np.sqrt(costs),
        costs / (shelf.traits[0] + 1),
        costs - costs.min(axis=1, keepdims=True),
        _each(OSA.distance, typed.letters, shelf.letters),
        _each(OSA.distance, typed.consonants, shelf.keys),
        _each(OSA.distance, shape, shapes),
        _start(_each(Prefix.similarity, typed.sound, shelf.sounds)),
        _each(Postfix.similarity, typed.letters, shelf.letters) > _LAST_LETTERS,
        _each(Postfix.similarity, skeleton, skeletons) > 0,
        len(ordered) - shared,
        shelf.traits[0] - shared,
        len(skeleton) - shared_skeleton,
        skeleton_lengths - shared_skeleton,
        np.maximum(extra_syllables, 0),
        np.maximum(-extra_syllables, 0),
        other_ending & (endings > 0),
        other_ending & (ending > 0),
        standing,
        np.full_like(shared, len(ordered)),
    ]
    return np.concatenate(rows, dtype=np.float32)


def _in_common(typed: Spelling, shelf: Shelf) -> tuple[Floats, Floats]:
    """The letters, sounds and consonants that come in the same order, and the length of the same start."""
    if shelf.overlap:
        return shelf.overlap.shared(typed), shelf.overlap.start(typed.letters)[None]
    views = zip(typed, (shelf.letters, shelf.sounds, shelf.keys), strict=True)
    shared = np.concatenate([_each(LCSseq.similarity, ours, theirs) for ours, theirs in views])
    return shared, _each(Prefix.similarity, typed.letters, shelf.letters)


def _start(lengths: Floats) -> Floats:
    return np.maximum(np.minimum(lengths, LONGEST_START), 1)


def _each(scorer: Any, typed: str, words: Sequence[str]) -> Floats:
    """One row."""
    scores: Floats = cdist([typed], words, scorer=scorer, dtype=np.float32)
    return scores


def _forms(letters: str, sound: str) -> tuple[str, str, str, int, int]:
    """The letters sorted, the consonant sounds, the sound with one vowel for all, its syllables, and the ending."""
    shape = sound.translate(_ONE_VOWEL)
    syllables = shape.count("a") - shape.count("aa")
    return "".join(sorted(letters)), sound.translate(_SKELETON), shape, syllables, _ending(letters)


@lru_cache(maxsize=30_000)
def _about(word: str, sound: str) -> tuple[str, str, str, str, bytes]:
    """All that does not depend on what was typed. The numbers are packed, to be joined into an array."""
    ordered, skeleton, shape, syllables, ending = _forms(word.replace("'", ""), sound)
    said = pronunciation_of(word)
    numbers = array("f", (len(skeleton), syllables, ending, *_standing(word), len(said)))
    return ordered, skeleton, shape, said, numbers.tobytes()


def _standing(word: str) -> tuple[int, float, bool, bool]:
    """When children learn the word, how common its lemma is, and whether it is an inflected or a British form."""
    lemma = lemma_of(word)
    return age_of(word), dictionary().zipf(us_spelling(lemma)), lemma != word, american(word) != word


def _ending(word: str) -> int:
    """Its number among the endings, from 1, or 0 for none."""
    found = _ENDING.search(word)
    return (found and found.lastindex) or 0
