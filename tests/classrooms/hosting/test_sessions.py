from datetime import timedelta

import pytest
from django.utils import timezone

from classrooms.hosting import codes, sessions
from classrooms.hosting.plan import seat_terms
from classrooms.hosting.tasks import close_forgotten_sessions
from classrooms.models import Classroom, ClassSession, Student, Teacher
from games.rules.terms import SeatTerms


@pytest.fixture
def classroom(db):
    return Classroom.objects.create(teacher=Teacher.objects.create_user("owner@school.example"), name="Room 12")


def open_session(classroom):
    return sessions.open_session(ClassSession(classroom=classroom, game="story"))


def test_both_07_a_session_lasts_twenty_minutes_at_tables_of_four(classroom):
    session = open_session(classroom)
    assert (session.minutes, session.table_size, session.pace, session.order) == (20, 4, 2, "fair")
    assert not session.objections


def test_a_double_click_opens_one_session(classroom):
    assert open_session(classroom) == open_session(classroom)


def test_a_code_is_found_however_it_is_typed(classroom):
    session = open_session(classroom)
    assert codes.session_for(f" {session.spaced_code.lower()} ") == session


@pytest.mark.parametrize(
    ("minutes_ago", "closed"),
    [
        ({"opened_at": 60}, False),
        ({"opened_at": 130}, True),
        ({"bell": 2}, False),
        ({"bell": 6}, True),
        ({"bell": 60, "paused_at": 70}, False),
        ({"bell": 120, "paused_at": 130}, True),
    ],
)
def test_a_forgotten_session_ends_by_itself(classroom, minutes_ago, closed):
    session = open_session(classroom)
    times = {field: timezone.now() - timedelta(minutes=minutes) for field, minutes in minutes_ago.items()}
    ClassSession.objects.update(status="playing" if "bell" in times else "lobby", **times)
    close_forgotten_sessions()
    assert (codes.session_for(session.code) is None) == closed


@pytest.mark.parametrize(
    ("supports", "terms"),
    [
        ({}, SeatTerms(pace=3, idea_age=7)),
        ({"pace": 5, "cue": "letter", "level": 2}, SeatTerms(pace=5, cue="letter", level=2, idea_age=7)),
        ({"pace": 0}, SeatTerms(pace=None, idea_age=7)),
    ],
)
def test_both_03_a_students_supports_outrank_the_classs(supports, terms):
    assert seat_terms(ClassSession(pace=3), Student(**supports)) == terms
