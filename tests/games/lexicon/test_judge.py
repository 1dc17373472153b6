from hypothesis import given, settings
from hypothesis import strategies as st
from spylls.hunspell import Dictionary

from games.lexicon import hunspell, judge
from games.lexicon.house import NO_HOUSE_WORDS, HouseWords
from games.rules.text import plain
from games.rules.verdicts import (
    NameQuestion,
    NameVerdict,
    RecallQuestion,
    RecallVerdict,
    WordQuestion,
    WordVerdict,
)

HOUSE = HouseWords.of(["Ben", "O'Brien"], names=["Nora Quimbleton"])
ANSWERS = {WordQuestion: WordVerdict, RecallQuestion: RecallVerdict, NameQuestion: NameVerdict}

texts = st.text("abdeghinostyÉßƻǃ'-. 1", max_size=12) | st.text(max_size=60)
questions = (
    st.builds(WordQuestion, texts, st.tuples(texts, texts))
    | st.builds(RecallQuestion, texts, texts)
    | st.builds(NameQuestion, texts)
)


@settings(deadline=None, derandomize=True, max_examples=500)
@given(questions)
def test_any_text_gets_a_verdict_and_the_quick_one_agrees(question):
    verdict = judge.in_full(question, HOUSE)
    assert isinstance(verdict, ANSWERS[type(question)])
    assert judge.at_once(question, HOUSE) in (None, verdict)


@settings(deadline=None, derandomize=True, max_examples=300)
@given(st.from_regex(r"[a-z]{2,8}('s|-[a-z]{2,5})?", fullmatch=True))
def test_every_offer_can_be_played_on_the_same_card(typed):
    offers = judge.in_full(WordQuestion(typed), HOUSE).offers
    assert len(set(offers)) == len(offers) <= 3
    for offer in offers:
        assert plain(offer)[0] == typed[0]
        assert judge.at_once(WordQuestion(offer), HOUSE) == WordVerdict("known")


def test_after_loading_no_verdict_reads_a_file(monkeypatch):
    judge.load()
    monkeypatch.delattr("pathlib.Path.read_text")
    asked = [WordQuestion("is", ("pen",)), WordQuestion("dragun"), RecallQuestion("to", "two"), NameQuestion("Bo")]
    verdicts = [judge.in_full(question, NO_HOUSE_WORDS) for question in asked]
    monkeypatch.undo()
    assert [type(verdict) for verdict in verdicts] == [ANSWERS[type(question)] for question in asked]


def test_hunspell_agrees_with_the_forms_that_we_spell_out():
    source = Dictionary.from_files("en_US")
    sample = sorted(form for form in hunspell.every_form() if form.isalpha())[::40]
    assert len(sample) > 2000
    assert [form for form in sample if not source.lookup(form)] == []


def test_house_words_are_a_value():
    assert {HouseWords.of(["ben", "OBrien"], names=["Nora  Quimbleton"])} == {HOUSE}
    assert HouseWords.of() == NO_HOUSE_WORDS != HOUSE


def test_a_misspelling_is_quick_once_met_and_each_classroom_still_gets_its_own_offers():
    question = WordQuestion("Vollkaino")
    assert not judge.is_quick(question)
    verdict = judge.in_full(question, NO_HOUSE_WORDS)
    assert judge.is_quick(question)
    assert "volcano" not in judge.in_full(question, HouseWords.of(blocked=["volcano"])).offers
    assert judge.in_full(question, NO_HOUSE_WORDS) == verdict
    assert verdict.offers[0] == "volcano"
