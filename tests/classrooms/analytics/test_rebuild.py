import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from classrooms.analytics.backlog import late, unsettled
from classrooms.analytics.rebuild import rebuild
from classrooms.analytics.tasks import sweep
from classrooms.models import Seat, StoryWord, Tally
from tests.support.records import School, all_records
from tests.support.worked_games import worked_hand

pytestmark = pytest.mark.django_db


class Terminal(StringIO):
    def isatty(self):
        return True


def school_with(tables, **fields):
    school = School(**fields)
    school.tables = [school.record(worked_hand().log).pk for _ in range(tables)]
    return school


def printed_by(*arguments, to=StringIO):
    call_command("rebuild_analytics", *arguments, stdout=(printed := to()))
    return re.sub(r"\d+ s\b", "N s", printed.getvalue())


def test_a_log_file_gets_twenty_whole_lines_of_progress():
    school = school_with(1)
    for _ in range(39):
        school.table(school.classroom.sessions.get())

    lines = printed_by().split("\n")

    assert lines[:20] == [f"{2 * n} of 40 tables ({5 * n}%), about N s left" for n in range(1, 21)]
    assert lines[20:] == ["Rebuilt the records of 40 tables in N s.", ""]


def test_a_terminal_gets_one_line_that_changes():
    school_with(2)

    assert re.fullmatch(r"\r1 of 2 tables \(50%\).*\r2 of 2 tables \(100%\).*\nRebuilt.*\n", printed_by(to=Terminal))


def test_one_classroom_is_rebuilt_and_no_other_is_touched():
    mine, other = school_with(1), school_with(1, email="other@school.example")
    records = all_records()
    Tally.objects.update(counts="{}")
    StoryWord.objects.update(final="stale")

    printed_by(f"--classroom={mine.classroom.pk}")
    assert set(StoryWord.objects.filter(final="stale").values_list("table", flat=True)) == set(other.tables)
    printed_by(f"--classroom={other.classroom.pk}")
    assert all_records() == records


def test_an_unknown_classroom_is_refused():
    with pytest.raises(CommandError, match="no classroom 7"):
        printed_by("--classroom=7")


def test_reports_are_behind_from_the_first_table_to_the_last():
    assert [late(unsettled()).exists() for _ in rebuild(school_with(3).tables)] == [True, True, False]


def test_the_sweep_finishes_what_an_interrupted_rebuild_had_begun():
    school = school_with(3)
    records = all_records()

    next(rebuild(school.tables))
    sweep()

    assert not late(unsettled()).exists()
    assert all_records() == records


def test_a_table_that_cannot_be_recorded_is_reported_and_holds_up_no_other():
    broken, sound = school_with(2).tables
    Seat.objects.filter(table=broken).delete()
    StoryWord.objects.all().delete()

    with pytest.raises(CommandError, match="Could not record 1 of the tables"):
        printed_by()

    assert StoryWord.objects.filter(table=sound).exists()
    assert [table.pk for table in late(unsettled())] == [broken]
