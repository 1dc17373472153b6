"""Words and names that a child flagged and the teacher has not answered."""

from collections.abc import Mapping
from typing import NamedTuple

from django.db.models import OuterRef, Subquery

from classrooms.models import CelebrityAnswer, ClassSession, Correction, HarmFlag, StoryWord
from classrooms.reports.finished import Deal
from classrooms.reports.stories import author_of, record_key
from games.live import log
from games.live.log import TableIds
from games.live.models import LogRow
from games.rules.entry import ERASED
from games.rules.events import Dismissed, Flagged, TakenBack
from games.rules.registry import GAMES
from games.rules.story.game import STORY


class FlaggedText(NamedTuple):
    key: str
    session: int
    deal: Deal
    text: str
    author: str
    notices: list[int]  # the rows at which it was flagged


def flagged_texts(session: ClassSession, table_ids: TableIds, names: Mapping[int, str]) -> list[FlaggedText]:
    """One for each word or name, however many children flagged it."""
    if not (places := open_places(session.game, table_ids)):
        return []
    where = {"table__in": {table for table, _ in places}, "seq__in": {seq for _, seq in places}}
    fields = "table", "seq", "session", "deal", "seat__student", "seat__computer"
    rows = [
        *StoryWord.objects.filter(**where).values_list(*fields, "final"),
        *CelebrityAnswer.objects.filter(**where).values_list(*fields, "typed"),
    ]
    return [
        FlaggedText(
            record_key(table, seq),
            session_id,
            (table, deal),
            text or ERASED,
            author_of(names, *seat),
            places[table, seq],
        )
        for table, seq, session_id, deal, *seat, text in sorted(rows, key=lambda row: row[:2])
        if (table, seq) in places
    ]


def flagged_words(table_ids: TableIds) -> list[StoryWord]:
    """Those of Story whose flag the teacher has not answered."""
    if not (places := open_places(STORY.slug, table_ids)):
        return []
    words = StoryWord.objects.filter(table__in={table for table, _ in places}, seq__in={seq for _, seq in places})
    return [word for word in words if (word.table_id, word.seq) in places]


def flagged_hands(table_ids: TableIds) -> set[Deal]:
    return {(word.table_id, word.deal) for word in flagged_words(table_ids)}


def deals_with_harm(table_ids: TableIds) -> set[Deal]:
    """Those in which something signaled harm, even once that is acknowledged."""
    deal = LogRow.objects.filter(table=OuterRef("seat__table"), seq=OuterRef("seq")).values("deal")
    return set(HarmFlag.objects.filter(seat__table__in=table_ids).values_list("seat__table", Subquery(deal)))


def open_places(game: str, table_ids: TableIds) -> dict[tuple[int, int], list[int]]:
    """The rows at which each unanswered text was flagged, by its own table and row."""
    notices: dict[tuple[int, int], tuple[int, int]] = {}
    taken_back: set[tuple[int, int]] = set()
    for table, seq, event in log.find(GAMES[game], table_ids, Flagged, Dismissed, TakenBack):
        if isinstance(event, Flagged):
            notices[table, seq] = table, event.about
        elif isinstance(event, Dismissed):
            notices.pop((table, event.notice), None)
        elif isinstance(event, TakenBack):
            taken_back.add((table, event.about))
    if notices:
        corrections = Correction.objects.filter(table__in=table_ids, ruling=Correction.Ruling.TAKEN_BACK)
        taken_back.update(corrections.values_list("table", "seq"))
    places: dict[tuple[int, int], list[int]] = {}
    for (_, seq), place in notices.items():
        if place not in taken_back:
            places.setdefault(place, []).append(seq)
    return places
