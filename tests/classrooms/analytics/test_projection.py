"""However Celery happens to run, the records come out the same."""

from datetime import timedelta
from io import StringIO
from itertools import pairwise
from random import Random

import pytest
from django.core.management import call_command
from django.utils import timezone
from msgspec.structs import replace

from classrooms.analytics import backlog, projection
from classrooms.analytics.corrections import correct
from classrooms.analytics.projection import project_table
from classrooms.analytics.tasks import project_tables, sweep
from classrooms.models import Correction, RecordedDeal, SessionTable, StoryWord, Tally
from games.live.clock import now
from games.live.models import LogRow
from games.rules.registry import GAMES
from tests.support.records import School, all_records, counts_of, listed, robot_game, write
from tests.support.worked_games import worked_hand, worked_rounds

pytestmark = pytest.mark.django_db

TAKEN_BACK = Correction.Ruling.TAKEN_BACK
OPEN = {"status": "playing", "closed_at": None}


def rebuild():
    call_command("rebuild_analytics", stdout=StringIO())


def unrecorded(log, game="story", **session):
    school = School()
    table = school.table(school.session(game, **session))
    write(table, log)
    return table


@pytest.mark.parametrize("game", GAMES)
def test_recording_bit_by_bit_and_twice_gives_what_a_rebuild_gives(game):
    table, log, random = unrecorded([], game), robot_game(game), Random(1)
    cuts = [0, *sorted(random.sample(range(1, len(log)), 40)), len(log)]
    for start, end in pairwise(cuts):
        write(table, log[start:end])
        project_table(table.pk)
        project_table(table.pk)
    bit_by_bit = all_records()
    assert len(bit_by_bit["RecordedDeal"]) == log[-1].deal > 3

    Tally.objects.update(counts="{}")
    RecordedDeal.objects.all().delete()
    rebuild()
    assert all_records() == bit_by_bit


def test_a_correction_to_a_middle_deal_leaves_earlier_deals_alone_and_survives_a_rebuild():
    table = School().record(robot_game("story"))
    earlier = listed(StoryWord, "pk", deal__lt=3)
    word = StoryWord.objects.filter(deal=3, status="played").latest("seq")

    correct(table.pk, word.seq, TAKEN_BACK)
    project_table(table.pk)
    corrected = all_records()
    assert listed(StoryWord, "pk", deal__lt=3) == earlier
    assert listed(StoryWord, "seq", status="taken_back") == [(word.seq,)]

    rebuild()
    assert all_records() == corrected


def test_a_correction_made_while_a_worker_computes_is_not_lost():
    log = worked_hand().log
    table = unrecorded(log)
    [job] = projection.read_jobs([table.pk])

    correct(table.pk, next(entry.seq for entry in log if entry.wording.typed == "glimmer"), TAKEN_BACK)
    projection.run(job)

    assert listed(StoryWord, "final", status="taken_back") == [("glimmer",)]


def test_a_slow_worker_does_not_undo_a_quicker_ones_work():
    log = robot_game("story")
    table = unrecorded(log[:50])
    [slow] = projection.read_jobs([table.pk])
    write(table, log[50:])
    project_table(table.pk)
    quick = all_records()

    projection.run(slow)
    assert all_records() == quick
    assert SessionTable.objects.get().projected_seq == len(log)


def test_a_kept_games_deals_belong_to_the_sessions_that_dealt_them():
    log, school = worked_rounds().log, School()
    monday, tuesday = school.session("wes-x-can"), school.session("wes-x-can")
    table = school.table(monday)
    write(table, [entry for entry in log if entry.deal < 2])
    table.session = tuesday
    table.save()
    write(table, [entry for entry in log if entry.deal == 2])
    project_table(table.pk)

    assert listed(RecordedDeal, "deal", "session") == [(1, monday.pk), (2, tuesday.pk)]
    assert tuesday.tallies.get(seat__number=0).counts == '{"rounds_1":[0,1]}'


def test_the_sweep_records_what_no_request_reached_then_stops_watching_until_a_correction():
    table = unrecorded(worked_hand().log, closed_at=timezone.now() - timedelta(hours=1))
    sweep()
    assert counts_of(table)[0]["played"] == (3, 3)
    assert not backlog.unsettled().exists()

    correct(table.pk, StoryWord.objects.get(final="Fred").seq, TAKEN_BACK)
    sweep()
    assert counts_of(table)[0]["played"] == (2, 2)


def test_the_sweep_keeps_watching_a_game_kept_for_another_day():
    unrecorded(worked_hand().log, ending="keep", closed_at=timezone.now() - timedelta(days=9))
    sweep()

    assert backlog.unsettled().exists()


@pytest.mark.parametrize(("first_ago", "last_ago", "swept"), [(5, -60, False), (20, 20, True), (90, -60, True)])
def test_the_sweep_leaves_a_table_in_full_play_for_a_while(first_ago, last_ago, swept):
    *earlier, last = worked_hand().log
    log = [
        *(replace(entry, at=now() - first_ago * 1000) for entry in earlier),
        replace(last, at=now() - last_ago * 1000),
    ]
    table = unrecorded(log, **OPEN)

    assert backlog.missed() == ([table.pk] if swept else [])


def test_a_table_that_cannot_be_read_holds_up_no_other_and_logs_no_words(caplog):
    school = School()
    session = school.session()
    broken, sound = school.table(session), school.table(session)
    for table in (broken, sound):
        write(table, worked_hand().log)
    LogRow.objects.filter(table=broken.pk, seq=3).update(wording="glimmer")

    project_tables([broken.pk, sound.pk])
    assert set(listed(StoryWord, "table")) == {(sound.pk,)}
    assert caplog.messages == [f"Could not record table {broken.pk}: DecodeError"]
