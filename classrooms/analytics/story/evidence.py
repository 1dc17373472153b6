"""What each word and recall attempt counts toward. The tallies and the pages of words behind them both ask here."""

from functools import cache, lru_cache
from math import lcm

from django.db.models import Q

from classrooms.analytics.counts import Evidence
from classrooms.models import RecallAttempt, StoryWord
from games.lexicon.patterns import Pattern, chances
from games.rules.terms import MOST_SEATS

Status, Kind = StoryWord.Status, StoryWord.Kind

WHOLE_SHARE = lcm(*range(1, MOST_SEATS + 1))  # a word divides evenly among any table
FORCING_CARDS = "XQZ"
LONGEST_SHORT_STORY = 10
LONGEST_MIDDLING_STORY = 20
PARTS = ("start", "middle", "end")

COUNTED = (Status.PLAYED.value, Status.VOTED_DOWN.value)
_TRIED = (*COUNTED, Status.NOT_PLAYED.value)
_IN_THE_DICTIONARY = (Kind.CONTENT.value, Kind.FUNCTION.value)
_IN_IRREGULAR_WORDS = (Pattern.IRREGULAR, Pattern.B_AND_D, Pattern.LETTER_ORDER, Pattern.APOSTROPHES)
PATTERN_MISSES = Q(confirmed_miss=True, prompted="", status__in=_TRIED, kind__in=_IN_THE_DICTIONARY)


def word_evidence(word: StoryWord) -> tuple[Evidence, ...]:
    if not word.first_try:
        return ()
    if word.prompted:
        return (("played", 1), ("prompted", 1)) if word.status in COUNTED else ()
    evidence = _word_evidence(word.status, word.how, word.kind, word.band, word.card in FORCING_CARDS)
    return evidence + _pattern_evidence(_intended(word), word.patterns)


def pattern_key(pattern: Pattern) -> str:
    return f"pattern_{pattern}"


def recall_evidence(attempt: RecallAttempt) -> tuple[Evidence, ...]:
    if attempt.taken_back:
        return ()
    return _recall_evidence(
        attempt.result, attempt.cue, attempt.own, attempt.kind, attempt.position, attempt.story_length
    )


@cache
def _word_evidence(status: str, how: str, kind: str, band: str, forced: bool) -> tuple[Evidence, ...]:
    if status == Status.NOT_PLAYED:
        return () if kind in (Kind.NAME, Kind.INVENTED) else (("first_try", 0),)
    if status not in COUNTED:
        return ()
    evidence = [("played", 1), ("prompted", 0)]
    if kind == Kind.INVENTED:
        evidence.append(("invented", 1))
    if how and kind in (Kind.CONTENT, Kind.FUNCTION, Kind.MISSPELLED):  # with no `how`, its first try stands apart
        evidence.append(("first_try", int(how == StoryWord.How.TYPED)))
    if kind == Kind.CONTENT and not forced:
        evidence.append(("less_common", int(band != "everyday")))
        evidence += [(f"band_{name}", int(band == name)) for name in ("everyday", "less_common", "rare")]
    return tuple(evidence)


def _intended(word: StoryWord) -> str:
    """The dictionary word that the first try was at, if that is known."""
    is_known = word.confirmed_miss or word.how == StoryWord.How.TYPED
    return word.meant if is_known and word.status in _TRIED and word.kind in _IN_THE_DICTIONARY else ""


@lru_cache(maxsize=8192)
def _pattern_evidence(intended: str, missed: str) -> tuple[Evidence, ...]:
    offered = chances(intended)
    if Pattern.IRREGULAR in offered:  # "was" follows no rule, so it is no test of one
        offered = [pattern for pattern in offered if pattern in _IN_IRREGULAR_WORDS]
    return tuple((pattern_key(pattern), int(pattern in missed.split())) for pattern in offered)


@cache
def _recall_evidence(result: str, cue: str, own: bool, kind: str, position: int, length: int) -> tuple[Evidence, ...]:
    if kind == RecallAttempt.STAR or result == RecallAttempt.Result.UNANSWERED or (cue and own):
        return ()
    if cue or own:
        measures = [f"recall_{cue or 'own'}"]
    else:
        measures = ["recall", f"recall_{_part(position, length)}", f"recall_{_size(length)}"]
        if kind in (Kind.CONTENT, Kind.FUNCTION):
            measures.append(f"recall_{kind}")
    return tuple((measure, int(result == RecallAttempt.Result.RIGHT)) for measure in measures)


def _part(position: int, length: int) -> str:
    """The third of the story in which the word's midpoint lies."""
    return PARTS[(2 * position - 1) * len(PARTS) // (2 * length)]


def _size(length: int) -> str:
    if length <= LONGEST_SHORT_STORY:
        return "short"
    return "middling" if length <= LONGEST_MIDDLING_STORY else "long"
