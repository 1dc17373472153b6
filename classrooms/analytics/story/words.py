"""Follows each child from a first attempt to the word that is played."""

from collections import defaultdict
from typing import Any, NamedTuple

from rapidfuzz.distance import OSA

from classrooms.analytics.recorder import Ruled, TableFacts
from classrooms.analytics.rows import light
from classrooms.models import Correction, StoryWord
from games.lexicon.letters import squash
from games.lexicon.patterns import missed
from games.lexicon.profile import profile
from games.lexicon.slips import Spelling, slip_cost
from games.rules.entry import NO_WORDING, Entry, Wording
from games.rules.story.events import WordPlayed, WordReturned
from games.rules.text import plain

Status, How, Kind = StoryWord.Status, StoryWord.How, StoryWord.Kind
_Word = light(StoryWord)

MARKED: dict[str, str] = {Correction.Ruling.NAME: Kind.NAME, Correction.Ruling.INVENTED: Kind.INVENTED}

SAME_WORD_FROM = 0.6  # the share of letters left alone, above which typing again is a correction
PLAIN_SLIP = 0.9  # under the cost of one wrong consonant


class Miss(NamedTuple):
    entry: Entry
    prompted: str


class Attempts:
    def __init__(self, table: TableFacts, place: dict[str, Any]) -> None:
        self._table = table
        self._place = place
        self._words: list[StoryWord] = []
        self._misses: defaultdict[int, dict[str, Miss]] = defaultdict(dict)  # a seat's first, by card
        self._last_returned = NO_WORDING

    def returned(self, event: WordReturned, entry: Entry) -> None:
        if event.reason in ("unknown", "impossible"):
            self._misses[event.seat].setdefault(event.card, Miss(entry, event.prompted))
            self._last_returned = entry.wording
        else:
            self._add(entry, event.seat, event.card, entry.wording.typed, Status.BLOCKED)

    def played(self, event: WordPlayed, entry: Entry) -> StoryWord:
        miss = self._first_try(event, entry)
        ruled = self._table.ruled(miss.seq) if miss else Ruled()
        if ruled.ruling:  # it stays a record of its own, where its correction is listed and can be undone
            miss = None
        elif miss:
            del self._misses[event.seat][event.card]
        self._give_up(event.seat)
        word = self._add(entry, event.seat, event.card, (miss or entry).wording.typed, Status.PLAYED)
        word.final, word.prompted, word.target = entry.wording.typed, event.prompted, entry.wording.target
        word.how = How.RETYPED if miss and event.how == "typed" else event.how
        word.kind = entry.wording.kind
        if word.final:
            if not word.kind:
                _describe(word, self._last_returned)
            gave_up = miss is not None and not _was_meant(word.final, miss)
            _set_meant(word, word.final, confirmed=miss is not None and event.how != "kept" and not gave_up)
            if ruled.ruling:
                _follow(word, ruled)
            _correct(word, self._table.ruled(entry.seq), gave_up)
        if self._table.is_taken_back(entry.seq):
            word.status = Status.TAKEN_BACK
        return word

    def finish(self) -> list[StoryWord]:
        for seat in self._misses:
            self._give_up(seat)
        return self._words

    def _first_try(self, event: WordPlayed, entry: Entry) -> Entry | None:
        """The miss that led to this word. A try at another word stays apart if only one of the two was prompted."""
        if (miss := self._misses[event.seat].get(event.card)) is None:
            return None
        if miss.prompted != event.prompted and not (event.prompted and _was_meant(entry.wording.typed, miss.entry)):
            return None
        return miss.entry

    def _give_up(self, seat: int) -> None:
        for card, (miss, prompted) in self._misses[seat].items():
            word = self._add(miss, seat, card, miss.wording.typed, Status.NOT_PLAYED)
            word.prompted = prompted
            if word.first_try:
                _correct(word, self._table.ruled(miss.seq), gave_up=True)
        self._misses[seat].clear()

    def _add(self, entry: Entry, seat: int, card: str, first_try: str, status: str) -> StoryWord:
        seat_id = self._table.seat_ids[seat]
        word = _Word(**self._place, seq=entry.seq, seat_id=seat_id, card=card, first_try=first_try, status=status)
        self._words.append(word)
        return word


def _describe(word: StoryWord, last_returned: Wording) -> None:
    if word.how == How.KEPT:
        word.kind = Kind.MISSPELLED if _is_a_slip(last_returned) else Kind.INVENTED
    else:
        _count_as(word, word.final)


def _count_as(word: StoryWord, text: str) -> None:
    facts = profile(text)
    if facts.is_name or not facts.in_dictionary:  # known to the table but not the dictionary: a classmate
        word.kind, word.lemma, word.band = Kind.NAME, "", ""
    else:
        word.kind = Kind.CONTENT if facts.is_content else Kind.FUNCTION
        word.lemma, word.band = facts.lemma, facts.band


def _set_meant(word: StoryWord, meant: str, confirmed: bool) -> None:
    word.meant, word.confirmed_miss = meant, confirmed
    word.patterns = " ".join(missed(word.first_try, meant)) if confirmed else ""


def _correct(word: StoryWord, ruled: Ruled, gave_up: bool) -> None:
    """What the child typed and played stays. The ruling changes what it counts as."""
    if ruled.ruling in MARKED:
        word.corrected, word.kind, word.lemma, word.band = ruled.ruling, MARKED[ruled.ruling], "", ""
        _set_meant(word, word.final, confirmed=False)
    elif ruled.intended:
        word.corrected = ruled.ruling
        _intend(word, ruled.intended, gave_up)


def _follow(word: StoryWord, attempt: Ruled) -> None:
    """The word played after a corrected attempt is no first try. If it was kept, it is what the teacher said it is."""
    if word.how == How.KEPT and attempt.ruling in MARKED:
        word.kind = MARKED[attempt.ruling]
    elif word.how == How.KEPT and attempt.intended:
        _count_as(word, attempt.intended)
        word.meant = attempt.intended
    word.how = ""


def _intend(word: StoryWord, intended: str, gave_up: bool) -> None:
    """After "elefant" was given up for "egg", "elephant" explains the miss, and "egg" is still the word played."""
    to_try, to_final = (
        OSA.normalized_similarity(plain(intended), plain(text)) for text in (word.first_try, word.final)
    )
    explains_try = not gave_up or to_try >= to_final or to_final == 1
    _set_meant(word, intended, confirmed=explains_try and to_try < 1)
    if not (gave_up and word.final and to_try >= to_final):
        _count_as(word, intended)
    if not word.final:  # it never reached a story, so it is not among the child's words
        word.lemma = word.band = ""


def _is_a_slip(kept: Wording) -> bool:
    """Keeping "runing" does not make it an invented word. With a capital, it may well be a name."""
    typed = Spelling.of(squash(kept.typed))
    words = [word for word in (*kept.offers, kept.likelier) if word.islower()]
    return not kept.typed.istitle() and any(slip_cost(typed, Spelling.of(squash(word))) <= PLAIN_SLIP for word in words)


def _was_meant(final: str, miss: Entry) -> bool:
    """A child who gives up on "elefant" and plays "egg" has not told us which word was meant."""
    word, wording = plain(final), miss.wording
    return word in map(plain, wording.offers) or OSA.normalized_similarity(word, plain(wording.typed)) >= SAME_WORD_FROM
