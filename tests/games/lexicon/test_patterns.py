import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.lexicon.patterns import Pattern, chances, missed

MISSES = {
    "doubling": "litle little, untill until, rabit rabbit",
    "doubling ed_and_ing": "runing running, stoped stopped, hopping hoping",
    "ed_and_ing": "jumpt jumped, playd played, makeing making, cryed cried, goin going",
    "plurals": "babys babies, boxs boxes, dogz dogs",
    "suffixes": "stashun station, famus famous",
    "silent_e": "mak make, bik bike, caik cake, lonly lonely",
    "silent_letters": "nife knife, clim climb, casle castle",
    "vowel_teams": "bot boat, trea tree, rayn rain, sno snow",
    "digraphs": "wen when, duk duck, mach match, fink think, sip ship",
    "r_controlled": "gerl girl, hert hurt, sista sister",
    "soft_c_and_g": "sity city, caje cage",
    "blends": "wet went, jup jump, fog frog",
    "single_vowels": "dragun dragon, pin pen",
    "letter_order": "gril girl, form from, freind friend",
    "irregular": "sed said, wuz was, Becuz because, thay they",
    "b_and_d": "bog dog, dab bad, raddit rabbit",
    "apostrophes": "dont don't, did'nt didn't",
    "doubling r_controlled": "hamur hammer",
}


@pytest.mark.parametrize(
    ("typed", "word", "patterns"),
    [(*pair.split(), patterns.split()) for patterns, pairs in MISSES.items() for pair in pairs.split(",")],
)
def test_a_miss_is_put_down_to_the_patterns_that_it_broke(typed, word, patterns):
    assert missed(typed, word) == patterns


@pytest.mark.parametrize(("typed", "word"), [("Cafe", "café"), ("dog", "dog"), ("vish", "fish"), ("", "")])
def test_a_right_spelling_or_a_stray_slip_breaks_no_pattern(typed, word):
    assert missed(typed, word) == []


@pytest.mark.parametrize(
    ("word", "has", "lacks"),
    [
        ("hopped", "doubling ed_and_ing b_and_d", "silent_e vowel_teams"),
        ("thing", "digraphs", "ed_and_ing"),
        ("seed", "vowel_teams", "ed_and_ing"),
        ("bus", "b_and_d", "plurals"),
        ("cakes", "silent_e plurals", "single_vowels vowel_teams"),
        ("queen", "digraphs vowel_teams", "silent_e"),
        ("shark", "digraphs r_controlled", "single_vowels irregular"),
    ],
)
def test_a_word_gives_a_chance_only_at_its_own_patterns(word, has, lacks):
    found = set(chances(word))
    assert found >= set(has.split())
    assert found.isdisjoint(lacks.split())


@settings(derandomize=True, deadline=None)
@given(st.text("abdeginrs'-é", max_size=9), st.text("abdeginrs'-é", max_size=9))
def test_every_miss_was_a_chance(typed, word):
    assert set(missed(typed, word)) <= set(chances(word))


def test_patterns_have_names_that_a_teacher_knows():
    assert (Pattern.SILENT_E.label, Pattern.ED_AND_ING.label) == ("silent e", "-ed and -ing")
