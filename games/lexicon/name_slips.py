"""Tells a child's spelling of a listed name from the name of someone else."""

from collections.abc import Iterable
from functools import lru_cache
from math import inf

from rapidfuzz.distance import OSA

from games.lexicon.dictionary import dictionary, function_words
from games.lexicon.letters import squash, without_repeats
from games.lexicon.name_index import Form, NameIndex, outline
from games.lexicon.name_parts import NUMERAL, words_in
from games.lexicon.names import everyday_names, household_names, namesakes
from games.lexicon.sounds import sound_of

_ONE_SLIP = 0.8  # the most that one wrong, missing, extra or swapped letter costs
_ANY_EDIT = 0.2  # and the least
# What a spelling may cost: a base, and so much a letter. A lone name has no second word to confirm it.
_ALONE = (0.25, 0.15)
_BESIDE_ANOTHER = (0.55, 0.2)
_ALL_WORDS = (-0.2, 0.21)
_SPLIT = (-0.5, 0.17)
_LONGEST_ALLOWED_FOR = 13  # letters; beyond it the allowance would swallow a whole different first name
_MOST_NAMESAKES_IF_RARE = 2
_LONG_NAME = 12
_SYLLABLE = 3  # letters; almost any is a name somewhere
_LESSER_FORM = 0.3  # "Zues" is Zeus sooner than Konrad Zuse


def likeliest(words: list[str], indexes: Iterable[NameIndex]) -> Form | None:
    """The nearest form that these words can be a child's spelling of."""
    typed = _parts(words)
    letters = "".join(typed)
    best, least = None, inf
    for form in (form for index in indexes for form in index.near(letters)):
        handicap = _LESSER_FORM * (form.text != form.celebrity)
        could_win = handicap + _ANY_EDIT * OSA.distance(letters, squash(form.text)) <= least
        if could_win and (cost := _cost(typed, form.text) + handicap) < least:
            best, least = form, cost
    return best


def _parts(words: list[str]) -> list[str]:
    return [part for word in words for half in word.split("-") if (part := squash(half))]


def _cost(typed: list[str], form: str) -> float:
    listed = _parts(words_in(form))
    if (numerals := _numerals(listed)) and _numerals(typed) not in ([], numerals):
        return inf
    if len(typed) == len(listed) > 1:
        return _word_by_word(typed, listed, form in household_names())
    return _as_one_word(typed, listed)


def _numerals(words: list[str]) -> list[str]:
    return [word for word in words[1:] if NUMERAL.fullmatch(word)]


def _as_one_word(typed: list[str], listed: list[str]) -> float:
    """A lone name, or one with its spaces in other places: "Sponge Bob Square Pance"."""
    one, other = "".join(typed), "".join(listed)
    cost = _distance(one, other)
    if cost > _allowance(_ALONE if len(typed) == 1 else _SPLIT, min(len(other), _LONGEST_ALLOWED_FOR)):
        return inf
    if len(typed) == 1:
        is_another_word = one in dictionary().spellings and not _sound_alike(one, other)
        return inf if is_another_word or (cost > _ONE_SLIP and outline(one)[:1] != outline(other)[:1]) else cost
    # "Ed Williams" is not "Williams", nor "Mark Lee" "Markle"; "Michael Angelo" is too long for chance.
    if all(map(_is_name, typed)) and (len(other) < _LONG_NAME or outline(one) != outline(other)):
        return inf
    return inf if other in typed else cost


def _word_by_word(typed: list[str], listed: list[str], is_household_name: bool) -> float:
    pairs = list(zip(typed, listed, strict=True))
    right = [one for one, other in pairs if one == other]
    could_be_anyone = all(map(_is_name, typed)) and len(right) < 2 and not any(map(_is_rare, right))
    # "Brittany Spears" and "Brock Obama" mean the star; "Amy Watson" could be anyone.
    consonants_will_do = is_household_name and bool(right) and not everyday_names().issuperset(typed)
    total = 0.0
    for one, other in pairs:
        cost = _distance(one, other)
        total += cost
        if cost > _allowance(_BESIDE_ANOTHER, min(len(other), _LONGEST_ALLOWED_FOR)):
            return inf
        # A real name is someone else ("Tom Banks") unless it is said the same way ("Katie Perry").
        is_far = could_be_anyone or cost > _ONE_SLIP or one[0] != other[0]
        is_excused = consonants_will_do and _consonants(one) == _consonants(other)
        if cost and is_far and _is_name(one) and not (is_excused or _sound_alike(one, other)):
            return inf
    return total if total <= _allowance(_ALL_WORDS, sum(map(len, listed))) else inf


def _allowance(terms: tuple[float, float], letters: int) -> float:
    return terms[0] + terms[1] * letters


def _distance(typed: str, listed: str) -> float:
    """About 1 for each wrong consonant, less for a vowel, and little for another way to write the same sound."""
    if typed == listed:
        return 0.0
    if _is_swap(typed, listed):
        return _ONE_SLIP / 2
    edits = OSA.distance(typed, listed)
    sayings = (listed, listed + "y") if listed.endswith("e") else (listed,)  # Beyoncé's e is not silent
    return min(edits * _ONE_SLIP, _ANY_EDIT * edits + min(_distance_by_ear(typed, said) for said in sayings))


def _distance_by_ear(typed: str, listed: str) -> float:
    (sound, shape), (right_sound, right_shape) = _keys(typed), _keys(listed)
    return 0.2 * OSA.distance(sound, right_sound) + 0.5 * OSA.distance(shape, right_shape)


def _is_swap(typed: str, listed: str) -> bool:
    return OSA.distance(typed, listed) == 1 and sorted(typed) == sorted(listed)


def _sound_alike(typed: str, listed: str) -> bool:
    if len(typed) > _SYLLABLE and _is_swap(typed, listed):
        return True
    return _keys(typed)[0] == _keys(listed)[0] or without_repeats(typed) == without_repeats(listed)


def _consonants(word: str) -> str:
    return outline(word).replace("a", "")


@lru_cache(maxsize=4096)
def _keys(word: str) -> tuple[str, str]:
    return sound_of(word.replace("v", "f")), outline(word)


def _is_name(word: str) -> bool:
    words = dictionary()
    is_syllable = len(word) <= _SYLLABLE and word not in function_words()
    return is_syllable or word in namesakes() or (word in words.spellings and word not in words.ordinary)


def _is_rare(word: str) -> bool:
    return len(word) > _SYLLABLE and namesakes().get(word, 0) <= _MOST_NAMESAKES_IF_RARE
