import pytest

from games.lexicon import judge
from games.lexicon.house import NO_HOUSE_WORDS
from games.rules.verdicts import RecallQuestion, RecallVerdict


def is_right(answer, word):
    return judge.in_full(RecallQuestion(answer, word), NO_HOUSE_WORDS).right


@pytest.mark.parametrize(
    ("answer", "word"),
    [
        *[("DRAGON", "dragon"), ("cafe", "café"), ("colour", "color"), ("dont", "don't")],
        *[("night", "knight"), ("they're", "their"), ("two", "too")],
        *[("form", "from"), ("was", "saw"), ("big", "dig")],
        *[("dragun", "dragon"), ("becuz", "because"), ("nife", "knife"), ("wen", "when"), ("sed", "said")],
    ],
)
def test_recall_tests_memory_and_not_spelling(answer, word):
    assert is_right(answer, word)


@pytest.mark.parametrize(
    ("answer", "word"),
    [("cot", "cat"), ("house", "horse"), ("dogs", "dog"), ("then", "than"), ("hell", "heel"), ("", "dog")],
)
def test_any_other_real_word_is_wrong(answer, word):
    assert judge.at_once(RecallQuestion(answer, word), NO_HOUSE_WORDS) == RecallVerdict(False)


@pytest.mark.parametrize(("answer", "word"), [("dinosor", "dragon"), ("xqzt", "cat"), ("wuz", "went")])
def test_a_misspelling_of_another_word_is_wrong(answer, word):
    assert not is_right(answer, word)


@pytest.mark.parametrize(
    ("answer", "word", "right"),
    [
        ("because", "becuz", True),
        ("becoss", "becuz", True),
        ("before", "becuz", False),
        ("glomped", "glomped", True),
        ("glompt", "glomped", True),
        ("stomped", "glomped", False),
    ],
)
def test_the_storys_word_may_be_misspelled_or_invented(answer, word, right):
    assert is_right(answer, word) is right
