"""Judges an answer in recall, which tests memory and not spelling."""

from games.lexicon.dictionary import american, dictionary
from games.lexicon.letters import squash
from games.lexicon.slips import Spelling, allowance, is_reversal, slip_cost
from games.lexicon.sounds import homophones
from games.lexicon.suggestions import suggester
from games.rules.text import plain
from games.rules.verdicts import RecallQuestion, RecallVerdict

_RIGHT = RecallVerdict(True)
_WRONG = RecallVerdict(False)
_PLAIN_SLIP = 1.0  # a cost this low needs no look at what else the child might have meant
_LIKELY_READINGS = 5


def at_once(question: RecallQuestion) -> RecallVerdict | None:
    if question.answer == question.word:
        return _RIGHT
    answer, word = squash(question.answer), squash(question.word)
    if not answer or not word:
        return _WRONG
    if american(answer) == american(word) or is_reversal(answer, word):
        return _RIGHT
    if plain(question.answer) in homophones().get(plain(question.word), ()):
        return _RIGHT
    if _is_real(question.answer) and dictionary().knows(plain(question.word)):
        return _WRONG
    return None


def slowly(question: RecallQuestion) -> RecallVerdict:
    """The verdict when the answer, or the story's own word, is not a real word."""
    answer, word = squash(question.answer), squash(question.word)
    if _is_real(question.answer):
        # The story kept a misspelling, and the player gave the word that it stood for.
        return RecallVerdict(_reads_as(word, answer, readings=1))
    return RecallVerdict(_reads_as(answer, word, _LIKELY_READINGS) or _stand_for_one_word(answer, word))


def _is_real(text: str) -> bool:
    """Obscure names ("Hoff", "Wen") do not count, as a child who types one has misspelled something else."""
    word, words = plain(text), dictionary()
    obscure_name = word in words.spellings and word not in words.ordinary and words.zipf(word) < 4
    return words.knows(word) and not obscure_name


def _reads_as(typed: str, meant: str, readings: int) -> bool:
    """Whether `typed` is near `meant`, and not much nearer to other words."""
    attempt = Spelling.of(typed)
    cost = slip_cost(attempt, Spelling.of(meant))
    if cost > allowance(meant):
        return False
    if cost <= _PLAIN_SLIP and readings > 1:
        return True
    rivals = [squash(rival) for rival in suggester().ranked(typed)[:readings]]
    return meant in rivals or all(cost <= slip_cost(attempt, Spelling.of(rival)) for rival in rivals)


def _stand_for_one_word(answer: str, word: str) -> bool:
    """Whether both are misspellings of the same word: "becuz" and "becoss"."""
    if dictionary().knows(word) or answer[0] != word[0]:
        return False
    return any(_reads_as(answer, squash(meant), _LIKELY_READINGS) for meant in suggester().ranked(word)[:1])
