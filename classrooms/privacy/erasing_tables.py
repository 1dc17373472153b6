"""Takes a student out of one table: its log, its records and the teacher's OKs change in one transaction."""

from collections.abc import Mapping
from secrets import token_hex

from django.db import transaction
from django.db.models import QuerySet
from msgspec import json

from classrooms.analytics.backlog import rewind
from classrooms.analytics.projection import project_table
from classrooms.models import (
    Correction,
    HarmFlag,
    Practice,
    Seat,
    SessionTable,
    StoryApproval,
    Storybook,
    StoryWord,
    Student,
    Tally,
)
from classrooms.privacy.erasing_log import author_of, erased_wordings
from classrooms.privacy.erasing_storage import expect_no_open_session, taking_turns
from classrooms.privacy.mentions import Mentions
from classrooms.reports.approvals import ToldStory
from classrooms.reports.stories import read_stories
from games.live import log
from games.live.models import LogRow
from games.rules.entry import NO_WORDING, Wording
from games.rules.registry import GAMES


def tables_to_change(classroom_id: int, student: Student, name: Mentions) -> list[int]:
    """Those at which the student sat, and those at which a classmate typed their name."""
    tables = SessionTable.objects.filter(session__classroom=classroom_id).order_by()
    found = set(tables.filter(seats__student=student).values_list("pk", flat=True))
    rows = LogRow.objects.filter(table__in=tables.exclude(pk__in=found).values("pk")).exclude(wording="")
    intended = Correction.objects.filter(table__in=tables).exclude(intended="")
    for texts in (rows.values_list("table", "wording"), intended.values_list("table", "intended")):
        found.update(table for table, text in texts.iterator() if name.remove(text) != text)
    return sorted(found)


def erase_from_table(table_id: int, student: Student, name: Mentions) -> None:
    table = SessionTable.objects.filter(pk=table_id)
    # Recording it first loads and fills the lexicon's caches, so that doing it again holds the lock only briefly.
    _record_again(table_id)
    while found := table.values_list("revision", "table__game", "session__classroom").first():
        revision, game, classroom_id = found
        seats = Seat.objects.filter(table=table_id, student=student)
        numbers, entries = set(seats.values_list("number", flat=True)), log.read(GAMES[game], table_id)
        wordings = erased_wordings(entries, numbers, name, StoryWord.objects.filter(table=table_id))
        with taking_turns():
            expect_no_open_session([classroom_id])
            unchanged = table.select_for_update().filter(revision=revision).exists()
            if unchanged and not LogRow.objects.filter(table=table_id, seq__gt=len(entries)).exists():
                before = _digests(table_id)
                _reword(table_id, wordings)
                _erase_corrections(table_id, {entry.seq for entry in entries if author_of(entry) in numbers}, name)
                _unseat(seats)
                _record_again(table_id)  # which also stops a worker that has read the old text
                _carry_approvals(table_id, classroom_id, before, _digests(table_id))
                return
        project_table(table_id)


@transaction.atomic
def erase_from_practice(practice: Practice, name: Mentions) -> None:
    """A classmate's, kept for its harm flag."""
    entries = log.read(GAMES[practice.table.game], practice.pk)
    _reword(practice.pk, erased_wordings(entries, (), name, ()))


def _record_again(table_id: int) -> None:
    rewind(SessionTable.objects.filter(pk=table_id))
    project_table(table_id)


def _reword(table_id: int, wordings: Mapping[int, Wording]) -> None:
    by_text: dict[str, list[int]] = {}
    for seq, wording in wordings.items():
        by_text.setdefault("" if wording == NO_WORDING else json.encode(wording).decode(), []).append(seq)
    for text, seqs in by_text.items():
        LogRow.objects.filter(table=table_id, seq__in=seqs).update(wording=text)


def _erase_corrections(table_id: int, own_rows: set[int], name: Mentions) -> None:
    """A take-back stays, or its word's gap would come back into the story."""
    for correction in Correction.objects.filter(table=table_id).exclude(ruling=Correction.Ruling.TAKEN_BACK):
        if correction.seq in own_rows:
            correction.delete()
        elif name.is_all_of(correction.intended):
            correction.intended = name.remove(correction.intended)
            correction.save()


def _unseat(seats: QuerySet[Seat]) -> None:
    HarmFlag.objects.filter(seat__in=seats).delete()
    Tally.objects.filter(seat__in=seats).delete()
    seats.update(student=None, closed=True)


def _digests(table_id: int) -> dict[int, str]:
    """Of each hand's story."""
    return {deal[1]: ToldStory(deal, 0, story, None).digest for deal, story in read_stories({}, table=table_id).items()}


def _carry_approvals(table_id: int, classroom_id: int, before: dict[int, str], after: dict[int, str]) -> None:
    """An OK or a pick that had lapsed stays lapsed. Its digest goes too, since a word could be guessed from it."""

    def carried(deal: int, digest: str) -> str:
        return after[deal] if digest == before.get(deal) else token_hex(32)

    changed = {deal for deal, digest in before.items() if after.get(deal) != digest}
    for approval in StoryApproval.objects.filter(table=table_id, deal__in=changed):
        approval.digest = carried(approval.deal, approval.digest)
        approval.save()
    if changed and (book := Storybook.objects.select_for_update().filter(classroom=classroom_id).first()):
        for deal in changed:
            if digest := book.picks.get(key := ToldStory((table_id, deal), 0, [], None).key):
                book.picks[key] = carried(deal, digest)
        book.save()
