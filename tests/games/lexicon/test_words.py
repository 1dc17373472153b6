import pytest

from games.lexicon import judge
from games.lexicon.house import NO_HOUSE_WORDS, HouseWords
from games.rules.verdicts import WordQuestion

ROSTER = ["Ben", "Sam", "Maya", "Will", "Hope", "Dick", "Fanny", "Null", "Zoë", "Mary-Jane", "O'Brien", "Tavish"]
BARRED = HouseWords.of(ROSTER)
ALLOWED = HouseWords.of(ROSTER, allow_classmates=True)


def verdict(text, before="", house=NO_HOUSE_WORDS):
    return judge.in_full(WordQuestion(text, tuple(before.split())), house)


@pytest.mark.parametrize(
    "word",
    [
        *("a", "I", "dragon", "DRAGON", "hopped", "happiest", "mice", "unlocked", "emoji", "selfies"),
        *("color", "colour", "realised", "travelling", "mum", "don't", "I'm", "they're", "dog's", "dog'll"),
        *("ice-cream", "x-ray", "café", "cafe", "drägon", "paris", "Paris", "pikachu"),
        *("booboo", "bluejay", "piggybank", "itty-bitty", "squishiest", "kung-fu", "sheesh"),
    ],
)
def test_known_words_are_judged_at_once(word):
    assert judge.at_once(WordQuestion(word, ("the", "big")), NO_HOUSE_WORDS).kind == "known"


@pytest.mark.parametrize("word", ["alot", "noone", "infront", "aswell", "eachother", "everytime", "icecream"])
def test_two_words_run_together_are_not_known(word):
    assert verdict(word).kind == "unknown"


def test_a_word_that_needs_suggestions_is_left_for_a_thread():
    assert judge.at_once(WordQuestion("dragun"), NO_HOUSE_WORDS) is None


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("becuz", "because"),
        ("dragun", "dragon"),
        ("skool", "school"),
        ("wen", "when"),
        ("dont", "don't"),
        ("thats", "that's"),
        ("im", "I'm"),
        ("Londun", "London"),
        ("dragun's", "dragon's"),
        ("ice-creem", "ice-cream"),
    ],
)
def test_the_meant_word_is_offered_first(typed, meant):
    found = verdict(typed)
    assert (found.kind, found.offers[0], found.likelier) == ("unknown", meant, "")


@pytest.mark.parametrize(
    ("typed", "meant"), [("nife", "knife"), ("fone", "phone"), ("kat", "cat"), ("hte", "the"), ("onest", "honest")]
)
def test_a_likelier_word_with_another_letter_is_named_but_not_offered(typed, meant):
    found = verdict(typed)
    assert found.likelier == meant
    assert [offer[0].lower() for offer in found.offers] == [typed[0]] * 3


@pytest.mark.parametrize("word", ["xqzt", "b", "asdfgh", "jjjjj", "fjdksl"])
def test_strings_that_could_not_be_words_are_impossible(word):
    assert verdict(word).kind == "impossible"


@pytest.mark.parametrize("word", ["glomped", "Xochitl", "Krzysztof", "Oluwaseun", "brrrrr", "aaaargh", "wnt", "thw"])
def test_names_noises_and_invented_words_are_merely_unknown(word):
    assert verdict(word).kind == "unknown"


@pytest.mark.parametrize(
    "word",
    ["shit", "Shit's", "bitches", "shiiiit", "asssss", "phuk", "fück", "sh-it", "dumb-ass", "s'h'i't", "assbrain"],
)
def test_unsuitable_words_and_their_disguises_are_blocked(word):
    assert verdict(word).kind == "unsuitable"


@pytest.mark.parametrize(
    "word",
    [
        *("class", "Scunthorpe", "gay", "Jewish", "lesbian", "assassin", "cockpit", "grape", "therapist"),
        *("Essex", "snatch", "spicy", "salvaging", "cocktail", "title", "button", "pussycat", "analysis"),
    ],
)
def test_innocent_words_that_hold_a_bad_one_are_known(word):
    assert verdict(word).kind == "known"


@pytest.mark.parametrize("word", ["assk", "runnig", "origanally", "grasss", "cumpany"])
def test_innocent_misspellings_that_hold_a_bad_word_are_not_blocked(word):
    assert verdict(word).kind == "unknown"


@pytest.mark.parametrize(
    ("before", "word"),
    [("the sh", "it"), ("fu", "ck"), ("a bi t", "ch"), ("a blow", "job"), ("wan", "king"), ("go kill", "yourself")],
)
def test_a_bad_word_spelled_across_cards_is_blocked(before, word):
    assert verdict(word, before).kind == "unsuitable"


@pytest.mark.parametrize(
    ("before", "word"),
    [("my pen", "is"), ("as", "Sam"), ("wash", "it"), ("a big", "black"), ("was tied", "up"), ("his wet", "back")],
)
def test_innocent_neighbours_pass(before, word):
    assert verdict(word, before).kind == "known"


@pytest.mark.parametrize(("typed", "bad"), [("shet", "shit"), ("bastrad", "bastard"), ("penus", "penis")])
def test_an_unsuitable_word_is_never_offered(typed, bad):
    assert bad not in verdict(typed).offers


def test_no_offer_would_finish_a_bad_phrase():
    assert "yourself" in verdict("yorself").offers
    assert "yourself" not in verdict("yorself", "kill").offers


@pytest.mark.parametrize(
    "word", ["Ben", "sam", "MAYA", "Ben's", "Bens", "fat-Ben", "zoe", "Jane", "Mary-Jane", "obrien", "Tavish", "Dick"]
)
def test_a_classmates_name_is_barred(word):
    assert verdict(word, house=BARRED).kind == "classmate"


@pytest.mark.parametrize("word", ["Will", "hope", "hopes", "Null", "bend", "same"])
def test_names_that_are_ordinary_words_pass(word):
    assert verdict(word, house=BARRED).kind == "known"


@pytest.mark.parametrize("word", ["Ben", "Tavish", "Tavish's", "Dick", "Fanny"])
def test_an_allowed_classmate_is_known(word):
    assert verdict(word, house=ALLOWED).kind == "known"


def test_an_allowed_name_cannot_start_an_insult():
    assert verdict("head", "Dick", ALLOWED).kind == "unsuitable"


def test_a_barred_name_is_never_offered():
    assert "Samantha" in verdict("Samanfa").offers
    assert "Samantha" not in verdict("Samanfa", house=HouseWords.of(["Samantha"])).offers
