import pytest

from games.lexicon import judge
from games.lexicon.house import NO_HOUSE_WORDS, HouseWords
from games.rules.verdicts import DisguiseQuestion, NameQuestion, WordQuestion, WordVerdict

HOUSE = HouseWords.of(
    classmates=["Ben", "Omar"],
    allowed=["bitch", "Omar", "glimph", "killing", "wen"],
    blocked=["stink", "skibidi", "kill", "hat", "six seven", "Swift", "67"],
    targets=["erupt", "hopped", "go", "zorbly", "Tenochtitlan", "habitat", "stink", "shit", "Ben"],
)


def verdict(text, before="", house=HOUSE):
    return judge.in_full(WordQuestion(text, tuple(before.split())), house)


@pytest.mark.parametrize(
    "word",
    [
        *("stink", "STINKS", "stinking", "stank", "stink's", "stiiiink", "stynk", "stink-bug", "stinkface", "stínk"),
        *("skibidi", "skibidis", "skibidy", "skibiditoilet", "killed", "hats", "sixseven"),
    ],
)
def test_a_blocked_word_is_unsuitable_in_every_form(word):
    assert verdict(word).kind == "unsuitable"
    assert verdict(word, house=NO_HOUSE_WORDS).kind != "unsuitable"


@pytest.mark.parametrize("word", ["skill", "hated", "hating", "that", "sting", "six", "seven", "killing"])
def test_words_that_only_look_like_a_blocked_one_pass(word):
    assert verdict(word).kind == "known"


@pytest.mark.parametrize(("before", "word"), [("the six", "seven"), ("ski bi", "di")])
def test_a_blocked_word_cannot_be_spread_over_cards(before, word):
    assert verdict(word, before).kind == "unsuitable"


@pytest.mark.parametrize("text", ["st1nk", "s t i n k", "st*nk", "$kibidi", "you stink"])
def test_a_blocked_word_is_found_in_disguise(text):
    assert judge.in_full(DisguiseQuestion(text), HOUSE).unsuitable
    assert not judge.in_full(DisguiseQuestion(text), NO_HOUSE_WORDS).unsuitable


@pytest.mark.parametrize("name", ["Taylor Swift", "Tayler Swifft", "Captain Stinks", "Bob St1nk", "Six Seven", "Mr 67"])
def test_a_blocked_word_is_unsuitable_in_any_name(name):
    assert judge.in_full(NameQuestion(name), HOUSE).kind == "unsuitable"


@pytest.mark.parametrize(
    "name", ["Albert Einstein", "Albert Einstien", "Dick Van Dyke", "Alan Cumming", "Omar Plumley"]
)
def test_other_names_are_judged_as_ever(name):
    assert judge.in_full(NameQuestion(name), HOUSE) == judge.in_full(NameQuestion(name), NO_HOUSE_WORDS)


def test_a_blocked_word_is_never_suggested():
    assert "killed" in verdict("kiled", house=NO_HOUSE_WORDS).offers
    assert "killed" not in verdict("kiled").offers


@pytest.mark.parametrize("word", ["bitch", "Bitches", "Omar", "Omar's", "glimph", "glimphs", "glimphing", "wen"])
def test_an_allowed_word_needs_no_question(word):
    assert judge.at_once(WordQuestion(word), HOUSE) == WordVerdict("known")


@pytest.mark.parametrize(
    ("word", "target"),
    [
        *((form, "erupt") for form in ("erupt", "Erupts", "erupted", "erupting")),
        *(("hop", "hopped"), ("hopping", "hopped"), ("went", "go"), ("habitat's", "habitat")),
        *(("zorbly", "zorbly"), ("zorblies", "zorbly"), ("tenochtitlan", "Tenochtitlan")),
        *(("eruption", ""), ("hoped", ""), ("habit", ""), ("god", "")),
    ],
)
def test_a_target_word_is_known_in_each_of_its_forms(word, target):
    assert judge.at_once(WordQuestion(word), HOUSE) == WordVerdict("known", target=target)


@pytest.mark.parametrize(("typed", "offer"), [("tenoctitlan", "Tenochtitlan"), ("glimpf", "glimph"), ("hoping", None)])
def test_the_teachers_words_are_suggested_first(typed, offer):
    assert next(iter(verdict(typed).offers), None) == offer


def test_a_misspelled_form_of_a_target_word_is_still_a_misspelling():
    assert (verdict("hopeing").kind, verdict("eruptted").kind) == ("unknown", "unknown")


def test_a_target_word_that_would_be_refused_is_not_offered():
    assert HOUSE.targets.entries == ("erupt", "hopped", "go", "zorbly", "Tenochtitlan", "habitat")
    assert [verdict(word).kind for word in ("stink", "shit", "Ben")] == ["unsuitable", "unsuitable", "classmate"]
