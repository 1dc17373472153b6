"""A child's different words, and the words to practice."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from classrooms.analytics.story.evidence import COUNTED, FORCING_CARDS, PATTERN_MISSES
from classrooms.models import StoryWord
from classrooms.reports.evidence import Item
from classrooms.reports.history import DatedSession, History
from classrooms.reports.stories import record_key
from games.lexicon.patterns import Pattern
from games.rules.text import plain

VARIETY_WINDOW = 50
MOST_NEW_WORDS = 12
RAREST_FIRST = ("rare", "less_common", "everyday")

# What stands beside the figures that come from words and not from tallies, by title.
ABOUT = {
    "Different words": "Dictionary words played, with forms such as “run” and “running” counted once, and names, "
    "invented and prompted words left out. It grows with play, and is not the size of a child’s vocabulary.",
    "Variety": f"How many words differ in any {VARIETY_WINDOW} played in a row, on average (MATTR). "
    "The cards and the other players shape what a child can play, so it cannot tell how varied free writing is.",
    "Words to practice": "Misspellings whose intended word the child or you confirmed, the most often missed first. "
    "It cannot tell a typing slip from a gap, or find a wrong word that is in the dictionary.",
}


class _Word(NamedTuple):
    session: int
    table: int
    seq: int
    card: str
    lemma: str
    kind: str
    band: str
    first_try: str
    meant: str
    confirmed_miss: bool
    patterns: str
    prompted: str
    counts_toward_patterns: bool


@dataclass(frozen=True, slots=True)
class WordToPractice:
    word: str
    tries: list[str]  # one for each miss
    patterns: list[str]  # those that the latest try missed, the most telling first
    key: str = ""  # opens the corrections of the latest try

    @property
    def pattern(self) -> str:
        return Pattern(self.patterns[0]).label if self.patterns else ""


@dataclass(frozen=True, slots=True)
class Vocabulary:
    times: Counter[str]  # by lemma, of dictionary words that are neither names nor prompted
    bands: dict[str, str]  # by lemma
    keys: dict[str, str]  # by lemma, of its first use in these dates
    first_used: dict[DatedSession, list[str]]  # latest first
    used_earlier: list[str]  # played in these dates, but first before them
    variety: float | None
    favorite: str  # the everyday content word that was played most
    finds: list[str]  # less common content words that no card forced, latest first
    to_practice: list[WordToPractice]
    misses: dict[str, list[Item]]  # by pattern, latest first

    @property
    def words(self) -> int:
        return self.times.total()

    def new_lately(self, sessions: int = 3) -> list[str]:
        lemmas = [lemma for lemmas in list(self.first_used.values())[:sessions] for lemma in lemmas]
        return sorted(lemmas, key=lambda lemma: RAREST_FIRST.index(self.bands[lemma]))[:MOST_NEW_WORDS]

    def items(self, lemmas: Sequence[str]) -> list[Item]:
        return [
            Item(lemma, note=f"×{times}" if times > 1 else "", key=self.keys[lemma], amount=times)
            for lemma in lemmas
            for times in [self.times[lemma]]
        ]


def read_vocabulary(history: History, student_id: int) -> Vocabulary:
    return read_vocabularies(history, [student_id])[student_id]


def read_vocabularies(history: History, student_ids: Sequence[int]) -> dict[int, Vocabulary]:
    return {student: _vocabulary(history, student, words) for student, words in _read_words(student_ids).items()}


def _vocabulary(history: History, student_id: int, every: list[_Word]) -> Vocabulary:
    sessions = {session.id: session for session in history.of(student_id)}
    order = {session_id: place for place, session_id in enumerate(sessions)}
    earlier = set(history.earlier.get(student_id, ()))
    known = {word.lemma for word in every if word.session in earlier and not word.prompted}
    words = sorted((word for word in every if word.session in order), key=lambda word: order[word.session])
    own = [word for word in words if word.lemma and not word.prompted]
    firsts: dict[str, _Word] = {}
    first_used: dict[DatedSession, list[str]] = {}
    for word in own:
        if firsts.setdefault(word.lemma, word) is word and word.lemma not in known:
            first_used.setdefault(sessions[word.session], []).append(word.lemma)
    lemmas = [word.lemma for word in own]
    chosen = [word for word in own if word.kind == StoryWord.Kind.CONTENT and word.card not in FORCING_CARDS]
    everyday = Counter(word.lemma for word in chosen if word.band == "everyday")
    missed = [word for word in words if word.confirmed_miss and (word.kind != StoryWord.Kind.NAME or word.prompted)]
    misses = [(word, _key(word, sessions)) for word in missed]
    return Vocabulary(
        times=Counter(lemmas),
        bands={lemma: word.band for lemma, word in firsts.items()},
        keys={lemma: _key(word, sessions) for lemma, word in firsts.items()},
        first_used=dict(reversed(first_used.items())),
        used_earlier=[lemma for lemma in firsts if lemma in known],
        variety=mattr(lemmas),
        favorite=max(everyday, key=everyday.__getitem__, default=""),
        finds=list(dict.fromkeys(word.lemma for word in reversed(chosen) if word.lemma not in everyday)),
        to_practice=_to_practice(misses),
        misses=_by_pattern(misses),
    )


def _read_words(student_ids: Sequence[int]) -> dict[int, list[_Word]]:
    statuses = [*COUNTED, StoryWord.Status.NOT_PLAYED]  # the last has no lemma, but the teacher can confirm its miss
    words = StoryWord.objects.filter(seat__student__in=student_ids, status__in=statuses).order_by("table_id", "seq")
    by_student: dict[int, list[_Word]] = {student: [] for student in student_ids}
    for row in words.annotate(counts_toward_patterns=PATTERN_MISSES).values_list("seat__student", *_Word._fields):
        by_student[row[0]].append(_Word._make(row[1:]))
    return by_student


def _key(word: _Word, sessions: dict[int, DatedSession]) -> str:
    return "" if sessions[word.session].is_elsewhere else record_key(word.table, word.seq)


def _to_practice(misses: list[tuple[_Word, str]]) -> list[WordToPractice]:
    """The most missed first, then the latest."""
    words: dict[str, WordToPractice] = {}
    for word, key in misses:
        tries = words.pop(plain(word.meant), WordToPractice(word.meant, [], [])).tries
        words[plain(word.meant)] = WordToPractice(word.meant, [*tries, word.first_try], word.patterns.split(), key)
    return sorted(words.values(), key=lambda word: len(word.tries))[::-1]


def _by_pattern(misses: list[tuple[_Word, str]]) -> dict[str, list[Item]]:
    by_pattern: dict[str, list[Item]] = {}
    for word, key in reversed(misses):
        for pattern in word.patterns.split() if word.counts_toward_patterns else []:
            by_pattern.setdefault(pattern, []).append(Item(word.meant, word.first_try, key=key))
    return by_pattern


def mattr(lemmas: Sequence[str], window: int = VARIETY_WINDOW) -> float | None:
    """The share of different words in a moving window. Unlike a plain ratio, it does not fall as a child plays more."""
    if len(lemmas) < window:
        return None
    inside = Counter(lemmas[:window])
    different = [len(inside)]
    for leaving, entering in zip(lemmas, lemmas[window:], strict=False):
        inside[entering] += 1
        inside[leaving] -= 1
        if not inside[leaving]:
            del inside[leaving]
        different.append(len(inside))
    return fmean(different) / window
