"""The same walk as `make bench SUITE=reports`, which takes in a new report as soon as it is routed."""

import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from bench.reports.cloning import Cloner
from bench.reports.pages import visits
from classrooms.analytics.backlog import rewind
from classrooms.analytics.projection import project_table
from classrooms.models import Classroom, SessionTable
from classrooms.simulation.roster import made_up_names
from games.rules.registry import GAMES
from tests.support.records import School, all_records, robot_game, write
from tests.support.worked_games import worked_hand, worked_rounds

pytestmark = pytest.mark.django_db

# The stories are a part of the summary and of the console, which keep themselves fresh.
NEED_NO_NOTICE = {"student_notes", "correction_dialog", "session_stories_story", "session_stories_wes_x_can"}
# The log's file is read a session at a time, to save memory. A workbook has the rows of the CSV file.
NOT_COUNTED = re.compile("export_file_log|xlsx")


def school_of(tables, weeks):
    school = School([name.split()[0] for name in made_up_names(3 * tables)], email=f"{tables}@school.example")
    for week in range(weeks):
        for game in GAMES:
            session = school.session(game, timezone.now() - timedelta(weeks=week), target_words="island\nlantern")
            for first in range(0, 3 * tables, 3):
                table = school.table(session, school.students[first : first + 3])
                write(table, robot_game(game))
                project_table(table.pk)
    return school


def answer(client, visit):
    response = client.post(visit.path, visit.form, follow=True) if visit.form else client.get(visit.path)
    assert response.status_code == 200, visit.name
    return response


def queries_of_each_report(client, school):
    client.force_login(school.teacher)
    counts = {}
    for visit in visits(school.classroom, turn=0):
        if NOT_COUNTED.search(visit.name):
            continue
        with CaptureQueriesContext(connection) as queries:
            answer(client, visit)
        counts[visit.name] = len(queries)
    return counts


def test_no_report_asks_more_queries_of_more_students_and_sessions(client):
    small = queries_of_each_report(client, school_of(tables=1, weeks=2))
    large = queries_of_each_report(client, school_of(tables=2, weeks=3))

    assert {name: (small[name], count) for name, count in large.items() if count > small[name]} == {}


def test_the_benchmarks_clones_have_all_the_originals_records():
    school_of(tables=1, weeks=1)
    sizes = {model: len(records) for model, records in all_records().items()}

    Cloner().grow_to(3)

    assert {model: len(records) / 3 for model, records in all_records().items()} == sizes
    for classroom in Classroom.objects.all():
        assert classroom.students.filter(seats__table__session__classroom=classroom).count() == 3 * len(GAMES)


def test_every_report_says_when_it_is_behind(client):
    school = School()
    school.record(worked_hand().log)
    school.record(worked_rounds().log, "wes-x-can")
    client.force_login(school.teacher)
    listed = visits(school.classroom, turn=0)
    rewind(SessionTable.objects.all())

    assert {visit.name for visit in listed if not admits_it(visit, answer(client, visit))} <= NEED_NO_NOTICE


def admits_it(visit, response):
    if visit.is_export:
        return "-incomplete." in response["Content-Disposition"]
    return re.search(r'is behind|"behind"(: true|})|Adding the last of the play|on their way', response.text)
