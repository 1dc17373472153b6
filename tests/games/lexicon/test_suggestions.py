from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rapidfuzz.distance import LCSseq, Levenshtein, Prefix

from bench.lexicon.known_words import refused, words_in
from bench.lexicon.learn_edits import learn_edits
from bench.lexicon.misspellings import Miss, read_misses
from games.lexicon import judge
from games.lexicon.channel import UNSEEN_EDIT, Channel, Comparison, costs_of
from games.lexicon.house import NO_HOUSE_WORDS
from games.lexicon.overlap import LONGEST_START, Overlap
from games.lexicon.pronunciations import pronunciation_of
from games.lexicon.suggestions import shelves, suggester
from games.lexicon.unsuitable import word_filter
from games.rules.verdicts import RecallQuestion, WordQuestion

BENCH = Path(__file__).parents[3] / "bench" / "lexicon"
WORDS = st.text("abc", max_size=7)


def verdict(text):
    return judge.in_full(WordQuestion(text), NO_HOUSE_WORDS)


@settings(derandomize=True, deadline=None)
@given(WORDS, st.lists(WORDS, min_size=1, max_size=4))
def test_with_nothing_learned_the_cost_is_plain_edit_distance(typed, words):
    assert Channel({}).costs(typed, words).tolist() == [UNSEEN_EDIT * Levenshtein.distance(typed, w) for w in words]


@settings(derandomize=True, deadline=None, max_examples=40)
@given(WORDS, WORDS, st.lists(WORDS, min_size=1, max_size=4))
def test_words_and_channels_that_share_a_search_cost_what_they_do_alone(typed, other, words):
    letters, sounds = suggester().likelihood.letters, suggester().likelihood.sounds
    comparisons = [Comparison(letters, typed, words), Comparison(sounds, other, words[::-1])]
    alone = [[channel.costs(text, [word])[0] for word in meant] for channel, text, meant in comparisons]
    assert costs_of(*comparisons).tolist() == alone


@settings(derandomize=True, deadline=None)
@given(WORDS, st.text("abcd", max_size=40), st.lists(st.text("abc", max_size=32), min_size=1, max_size=4))
def test_the_overlap_with_a_shelf_is_what_rapidfuzz_finds(typed, other, words):
    views = words, words[::-1]
    overlap = Overlap(*views)
    assert overlap.shared([typed, other]).tolist() == [
        [LCSseq.similarity(text, word) for word in view] for text, view in zip([typed, other], views, strict=True)
    ]
    assert overlap.start(typed).tolist() == [min(Prefix.similarity(typed, word), LONGEST_START) for word in words]


def test_an_edit_may_span_letters_and_belong_to_the_ending():
    channel = Channel({"ph": {"f": 1}, "ed$": {"t$": 2}})
    assert channel.costs("foto", ["photo"]).tolist() == [1]
    assert channel.costs("lookt", ["looked", "look"]).tolist() == [2, UNSEEN_EDIT]
    assert channel.costs("mtal", ["medal"]).tolist() == [2 * UNSEEN_EDIT]


def test_an_edit_learned_from_some_words_is_cheap_in_others():
    channel = Channel(learn_edits([Miss("jumpt", "jumped"), Miss("walkt", "walked"), Miss("askt", "asked")]))
    learned, other = channel.costs("kisst", ["kissed", "kisses"])
    assert learned < UNSEEN_EDIT / 2 < other


def test_a_word_written_as_it_is_said_is_near_by_ear():
    words = ["ocean", "ocelot", "often"]
    costs = suggester().likelihood.by_ear.costs("oshun", list(map(pronunciation_of, words)))
    assert words[costs.argmin()] == "ocean"
    assert pronunciation_of("colour") == pronunciation_of("color") != pronunciation_of("collar")


def test_childrens_misspellings_get_the_meant_word():
    verdicts = [(verdict(typed), meant) for typed, meant in read_misses(BENCH / "childrens_misspellings.tsv")]
    offers = [([*map(str.lower, found.offers)], meant) for found, meant in verdicts if found.kind != "known"]
    assert sum(offered[:1] == [meant] for offered, meant in offers) > 0.9 * len(offers)
    assert sum(meant in offered for offered, meant in offers) > 0.97 * len(offers)


def test_childrens_words_are_known():
    listed = words_in(BENCH / "childrens_words.txt") | words_in(BENCH / "everyday_words.txt")
    # The rules allow one hyphen, and an apostrophe only inside a word.
    assert refused(listed) == sorted(word for word in listed if word.count("-") > 1 or word.endswith("'"))


@pytest.mark.parametrize(("typed", "meant"), [("Wen", "when"), ("thar", "there"), ("whit", "with"), ("wold", "would")])
def test_a_rare_entry_that_is_likelier_a_slip_gets_the_offer(typed, meant):
    assert meant in verdict(typed).offers
    assert judge.in_full(RecallQuestion(typed, meant), NO_HOUSE_WORDS).right


def test_an_obscure_name_is_meant_only_with_its_capital():
    assert (verdict("Thant").kind, verdict("thant").kind) == ("known", "unknown")


def test_no_unsuitable_word_can_be_offered():
    assert not [word for shelf in shelves().values() for word in shelf.words if word_filter().blocks(word)]


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.text("aehtxz'-1é", min_size=1, max_size=40), st.text("aehtxz'-1é", max_size=40))
def test_odd_text_gets_a_verdict(text, word):
    assert len(verdict(text).offers) <= 3
    assert judge.in_full(RecallQuestion(text, word), NO_HOUSE_WORDS).right in (True, False)
