"""Judges an answer in recall, which tests memory and not spelling."""

from rapidfuzz.distance import OSA

from games.lexicon.dictionary import american, dictionary, doubtful_words
from games.lexicon.letters import squash
from games.lexicon.shelf import Shelf
from games.lexicon.slips import is_reversal
from games.lexicon.sounds import homophones, said_as, sound_of
from games.lexicon.suggestions import LONGEST_ATTEMPT, suggester
from games.rules.text import plain
from games.rules.verdicts import RecallQuestion, RecallVerdict

_RIGHT = RecallVerdict(True)
_WRONG = RecallVerdict(False)
_ROOM, _ROOM_A_LETTER = 5.0, 1.6  # in the costs of `channel`, where a common slip is about 3
_IN_THE_STORY = 4.8  # Zipf; a word that was just played is as likely as an everyday one
_BENEFIT_OF_THE_DOUBT = 3.5
_RIVALS = 32  # only the likeliest matters, so the shortlist can be short
# Weighing rival words costs as much as several moves, and almost never overturns one wrong letter or the same sound.
_SHORTEST_WITH_A_PLAIN_SLIP = 4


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
    if _is_real(question.answer):
        return _WRONG if _is_spelled_right(plain(question.word)) else None
    is_plain_slip = len(word) >= _SHORTEST_WITH_A_PLAIN_SLIP and OSA.distance(answer, word) == 1
    return _RIGHT if is_plain_slip or sound_of(answer) == sound_of(word) else None


def slowly(question: RecallQuestion) -> RecallVerdict:
    """The verdict when the answer, or the story's own word, is not a real word."""
    answer, word = squash(question.answer), squash(question.word)
    if _is_real(question.answer):
        # The story kept a misspelling, and the player gave the word that it stood for.
        return RecallVerdict(_reads_as(word, answer, doubt=0))
    return RecallVerdict(_reads_as(answer, word, _BENEFIT_OF_THE_DOUBT) or _stand_for_one_word(answer, word))


def _is_real(text: str) -> bool:
    """Obscure entries ("Hoff", "wen") do not count, as a child who types one has misspelled something else."""
    word, words = plain(text), dictionary()
    obscure_name = word in words.spellings and word not in words.ordinary and words.zipf(word) < 4
    return _is_spelled_right(word) and not obscure_name


def _is_spelled_right(word: str) -> bool:
    return dictionary().knows(word) and word not in doubtful_words()


def _reads_as(typed: str, meant: str, doubt: float) -> bool:
    """Whether `typed` is near `meant`, and no other word is likelier by more than the doubt, in log odds."""
    if max(len(typed), len(meant)) > LONGEST_ATTEMPT or not _is_near(typed, meant):
        return False
    expected = Shelf.of([meant], zipf=max(dictionary().zipf(meant), _IN_THE_STORY) if doubt else None)
    scores = suggester().scores(typed, also=expected, count=_RIVALS)
    scores.pop(typed, None)
    return meant in scores and scores[meant] >= max(scores.values()) - doubt


def _is_near(typed: str, meant: str) -> bool:
    """By letters or by sound, whichever is nearer. Longer words leave more room."""
    likelihood = suggester().likelihood
    room = _ROOM + _ROOM_A_LETTER * len(meant)
    return bool(
        likelihood.letters.costs(typed, [meant])[0] <= room
        or likelihood.sounds.costs(sound_of(typed), [sound_of(said_as(meant))])[0] <= room / 2
    )


def _stand_for_one_word(answer: str, word: str) -> bool:
    """Whether both are misspellings of the same word: "becuz" and "becoss"."""
    if _is_spelled_right(word) or answer[0] != word[0]:
        return False
    return any(_reads_as(answer, squash(meant), _BENEFIT_OF_THE_DOUBT) for meant in suggester().ranked(word)[:1])
