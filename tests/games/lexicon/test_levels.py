from itertools import pairwise

import pytest
from breame.data.spelling_constants import BRITISH_ENGLISH_SPELLINGS

from games.lexicon.ages import labelled_ages
from games.lexicon.datafiles import DATA, words_of
from games.lexicon.dictionary import dictionary
from games.lexicon.lemmas import lemma_of, us_spelling
from games.lexicon.levels import level
from games.lexicon.unsuitable import is_unsuitable


def test_words_come_in_the_order_that_children_learn_them():
    words = ["mommy", "pajamas", "tadpole", "habitat", "policy", "fiscal", "ratiocinate"]
    assert all(level(earlier) < level(later) for earlier, later in pairwise(words))


@pytest.mark.parametrize("text", ["", "  ", "glomped", "dog-glomp", "-", "two words", "🐶", "123", "a" * 5000])
def test_a_non_word_has_no_level(text):
    assert level(text) is None


@pytest.mark.parametrize(
    ("form", "lemma"),
    [
        *[("dogs", "dog"), ("boxes", "box"), ("puppies", "puppy"), ("cookies", "cookie"), ("horses", "horse")],
        *[("hoping", "hope"), ("hopping", "hop"), ("singing", "sing"), ("added", "add"), ("cried", "cry")],
        *[("bigger", "big"), ("happiest", "happy"), ("ran", "run"), ("mice", "mouse"), ("firemen", "fireman")],
        *[("dragon's", "dragon"), ("children's", "child"), ("won't", "will"), ("ceilings", "ceiling")],
    ],
)
def test_a_form_takes_its_lemmas_level(form, lemma):
    assert (lemma_of(form), level(form)) == (lemma, level(lemma))


@pytest.mark.parametrize("word", ["news", "number", "baker", "morning", "seed", "his", "paris", "glomped"])
def test_a_word_that_only_looks_inflected_is_its_own_lemma(word):
    assert lemma_of(word) == word


def test_case_accents_and_curly_apostrophes_do_not_matter():
    assert level(" CAFÉ’S ") == level("cafe")


def test_uk_and_us_forms_agree():
    pairs = [*BRITISH_ENGLISH_SPELLINGS.items(), ("desalinised", "desalinized")]
    known = [(uk, us) for uk, us in pairs if level(uk) and level(us)]
    assert len(known) > 1000
    assert [uk for uk, us in known if level(uk) != level(us)] == []


def test_a_hyphenated_pair_is_as_late_as_its_later_half():
    assert level("dog-policy") == level("policy")


def test_an_unlisted_word_follows_its_parts():
    assert {"waterbird", "interdepartmental"}.isdisjoint(labelled_ages())
    assert level("waterbird") < 11 < level("interdepartmental")


def test_a_labelled_word_stays_in_its_band():
    assert [word for word, age in labelled_ages().items() if level(word) and round(level(word)) != age] == []


def test_each_lemma_is_labelled_once_in_its_us_spelling():
    words = [word for path in (DATA / "ages").iterdir() for word in words_of(f"ages/{path.stem}")]
    assert len(words) == len(set(words))
    assert [word for word in words if us_spelling(lemma_of(word)) != word] == []


def test_words_known_by_ten_are_accepted():
    early = [word for word, age in labelled_ages().items() if age <= 10]
    assert [word for word in early if not dictionary().knows(word) or is_unsuitable(word)] == []
