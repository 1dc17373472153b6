import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.lexicon import judge
from games.lexicon.dictionary import dictionary
from games.lexicon.harm import sign_of_harm
from games.lexicon.house import NO_HOUSE_WORDS, HouseWords
from games.lexicon.unsuitable import is_unsuitable, word_filter
from games.rules.verdicts import WordQuestion

DISGUISES = {
    "digits and symbols": "sh1t, a$$, @$$, $h!t, b!tch3s, pu55y, 5lut, p3n1s, c0ck, 4ss, d1ck!, ass69",
    "masks": "f*ck, f**k, s***, b#tch, c*nt, f*ckwit",
    "gaps": "f u c k, s.h.i.t, a_s_s, f-u-c-k, sh it, you ass, blow job, a s s",
    "look-alikes": "fuсk, ｓｈｉｔ, shït",
    "stretched": "fuuuuck, diiiick, boooobs, craaaap",
    "without vowels": "btch, bstrd, dckhd, wnkr, dchbg",
    "by sound": "phukkah, kocks, wankah, boobz, klitoris",
    "compounds": "dickbiscuit, turdburger, fagbreath, crapface, gaytard, asshamster, kokhead, megawanker",
    "innocent halves": "ballsucker, knobcheese, bumface, queerbag, kissmyass",
    "endings": "dicking, pervs, skankiness, pimpish",
}
INNOCENT = (
    "class, Scunthorpe, Dick Van Dyke, Moby Dick, Hitchcock, Dickens, Witherspoon, Yamashita, gay, Jewish, "
    "Muslim, Shiite, Hindu, Asian, Mexican, deaf, disabled, bisexual, homosexual, сука, "
    "lesbian, queer, transgender, black, autistic, Niger, Nigeria, Pakistan, raccoon, cockatoo, peacock, shuttlecock, "
    "kung fu, kung-fu, bumbag, bussy, nutcracker, "
    "cuntry, cuming, assk, sucsess, rappin, pen is, as sad, my dog, d0g, c@t, R2-D2, 455, 80085, ***, ?!, 🍆, 是他"
)


def kind(word, before="", house=NO_HOUSE_WORDS):
    return judge.in_full(WordQuestion(word, tuple(before.split())), house).kind


@pytest.mark.parametrize("way", DISGUISES)
def test_disguises_are_seen_through(way):
    assert [text for text in DISGUISES[way].split(", ") if not is_unsuitable(text)] == []


def test_innocent_text_passes():
    assert [text for text in INNOCENT.split(", ") if is_unsuitable(text)] == []


def test_a_name_makes_its_last_word_innocent_in_a_story():
    assert [kind("Dick", "Moby"), kind("Dyke", "Van"), kind("Dick", "big")] == ["known", "known", "unsuitable"]


def test_an_allowed_classmate_passes_whatever_the_name_holds():
    assert kind("Fanny", house=HouseWords.of(["Fanny"], allow_classmates=True)) == "known"


def test_every_blocked_dictionary_word_is_listed_so_that_it_was_reviewed_and_is_never_offered():
    found = word_filter()
    assert [word for word in dictionary().spellings if found.blocks_known(word) and not found.lists(word)] == []


@pytest.mark.parametrize(
    ("before", "text", "sign"),
    [
        *(
            ("the", word, word)
            for word in ("suicide", "Suiside", "sewicide", "su1c1de", "abused", "abyoosed", "self-harm")
        ),
        ("so I want to", "die", "[I want to] die"),
        ("will kill my", "self", "[kill my] self"),
        ("kill", "miself", "[kill] miself"),
        ("my Dad hits", "me", "[Dad hits] me"),
        ("sui", "cide", "[sui] cide"),
        ("", "i wanna die!", "i wanna die!"),
    ],
)
def test_a_sign_of_harm_comes_with_the_words_that_make_it(before, text, sign):
    assert sign_of_harm(text, before.split()) == sign


@pytest.mark.parametrize(
    "story",
    ["kill the dead dragon", "the ball hit me", "I don't want to die", "a bus to the seeside", "grapes amuse myself"],
)
def test_everyday_adventure_is_no_sign_of_harm(story):
    words = story.split()
    assert not any(sign_of_harm(word, words[:index]) for index, word in enumerate(words))


def test_a_sign_is_not_raised_again_by_the_next_word():
    assert sign_of_harm("today", ["suicide"]) == ""


@settings(deadline=None, derandomize=True, max_examples=300)
@given(st.text("ashitfuck*$1!-' .\\(", max_size=12) | st.text(max_size=200))
def test_any_text_can_be_checked(text):
    assert is_unsuitable(text) in (True, False)
    assert sign_of_harm(text) in ("", text)
