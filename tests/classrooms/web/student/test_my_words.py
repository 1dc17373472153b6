from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from classrooms.analytics.corrections import correct
from classrooms.analytics.projection import project_table
from classrooms.hosting.claims import claim_name
from classrooms.hosting.idea_levels import idea_age
from classrooms.hosting.plan import read_plan
from classrooms.hosting.seating import open_table
from classrooms.models import Claim, Correction, StoryWord
from classrooms.reports.my_words import MyWords
from classrooms.signin.students import COOKIE
from games.rules.moves import Flag
from games.rules.story.moves import AskIdeas
from tests.support.records import MONDAY, School, counts_of, listed, write
from tests.support.tables import story_table

pytestmark = pytest.mark.django_db

URL = "/my-words/"


@pytest.fixture
def school():
    return School()


@pytest.fixture
def today(school):
    return school.session(at=timezone.now(), status="lobby", closed_at=None)


@pytest.fixture
def maya(school, today, client):
    client.cookies[COOKIE] = claim_name(today.pk, school.students[0])
    return client


def hand(until="results", dragon="dragon"):
    play = story_table("E", "DXCAB", "GHIJK", "LMNOP")
    play.set_terms(0, idea_age=7)
    play.say(0, "enormous")
    play.say(1, "goblins")
    if dragon != "dragon":
        play.say(0, dragon)
    play.say(0, "dragon")
    for _ in range(3):
        play.move(0, AskIdeas("X"))
    play.say(0, "xylofone")
    play.say(0, "xylophone")
    play.wait_for(until)
    return play


def seq_of(play, word):
    return next(entry.seq for entry in play.log if entry.wording.typed == word)


def is_empty(client):
    page = client.get(URL).text
    return "ready for treasure" in page and not any(word in page.lower() for word in ("dragon", "goblin", "xylo"))


def test_it_shows_the_childs_own_words_and_stories_and_no_misspelling(school, maya):
    school.record(hand(dragon="dragun").log)
    page = maya.get(URL)
    assert [(each.word, each.is_idea) for each in page.context["collected"].words] == [
        ("xylophone", True),
        ("dragon", False),
        ("enormous", False),
    ]
    assert page.context["to_practice"] == ["xylophone", "dragon"]
    assert "<mark>Enormous</mark> goblins <mark>dragon</mark> <mark>xylophone</mark>." in page.text
    assert not any(text in page.text for text in ("dragun", "xylofone", "Omar"))
    assert "no-store" in page["Cache-Control"]


def test_an_idea_counts_apart_in_the_figures(school):
    table = school.record(hand().log)
    assert listed(StoryWord, "first_try", "final", prompted="idea") == [("xylofone", "xylophone")]
    assert [counts_of(table)[0][key] for key in ("prompted", "first_try")] == [(1, 3), (2, 2)]


def test_a_word_needs_no_more_practice_once_it_is_spelled_unaided(school):
    school.record(hand(dragon="dragun").log)
    school.record(hand().log, at=MONDAY + timedelta(days=7))
    assert MyWords(school.students[0]).to_practice() == ["xylophone"]


def test_nothing_shows_of_a_hand_that_is_being_recalled(school, today, maya):
    table = school.table(today)
    write(table, hand(until="recall", dragon="dragun").log)
    project_table(table.pk)
    assert StoryWord.objects.exists()
    assert is_empty(maya)


def test_a_flag_or_a_take_back_hides_the_hand_without_waiting_for_celery(school, maya):
    play = hand()
    table = school.record(play.log)
    write(table, [play.move(2, Flag(seq_of(play, "goblins")))])
    assert is_empty(maya)
    correct(table.pk, seq_of(play, "goblins"), Correction.Ruling.TAKEN_BACK)
    assert is_empty(maya)
    project_table(table.pk)
    assert "<mark>Enormous</mark> <mark>dragon</mark>" in maya.get(URL).text


def test_a_word_that_is_taken_back_leaves_the_collection(school, maya):
    play = hand()
    table = school.record(play.log)
    correct(table.pk, seq_of(play, "dragon"), Correction.Ruling.TAKEN_BACK)
    assert "dragon" not in maya.get(URL).text
    project_table(table.pk)
    assert [each.word for each in maya.get(URL).context["collected"].words] == ["xylophone", "enormous"]


def test_a_word_that_has_since_been_blocked_is_gone(school, maya):
    school.record(hand(dragon="dragun").log)
    school.classroom.blocked_words = "dragon"
    school.classroom.save()
    page = maya.get(URL).text
    assert ("dragon" in page, "enormous" in page) == (False, True)


@pytest.mark.parametrize("status", sorted(set(Claim.Status.values) - {"admitted"}))
def test_only_a_child_who_was_let_in_may_look(maya, status):
    Claim.objects.update(status=status)
    assert maya.get(URL).url == "/"


def test_a_teachers_sign_in_does_not_open_it(school, client):
    client.force_login(school.teacher)
    assert client.get(URL).url == "/"


@pytest.mark.parametrize(("minutes", "status"), [(14, 200), (16, 302)])
def test_it_closes_soon_after_the_session(school, maya, minutes, status):
    school.classroom.sessions.update(status="closed", closed_at=timezone.now() - timedelta(minutes=minutes))
    assert maya.get(URL).status_code == status


def test_older_stories_are_a_page_away_and_cost_no_more_queries(school, maya):
    log, queries = hand().log, []
    for _ in range(5):
        school.record(log)
        with CaptureQueriesContext(connection) as made:
            maya.get(URL)
        queries.append(len(made))
    assert len(set(queries)) == 1
    assert [len(maya.get(URL, {"page": page}).context["stories"]) for page in (1, 2, "x")] == [4, 1, 4]


@pytest.mark.parametrize(("ideas_off", "ages"), [(False, [9, 7]), (True, [None, None])])
def test_ideas_follow_each_childs_own_words_unless_they_are_off(school, ideas_off, ages):
    log = hand().log
    for _ in range(8):
        school.record(log)
    session = school.session(at=timezone.now(), status="lobby", closed_at=None, ideas_off=ideas_off)
    for student in school.students[:2]:
        claim_name(session.pk, student)
    table = open_table(session, 1, [student.pk for student in school.students[:2]])
    assert [seat.idea_age for seat in read_plan(session.pk).tables[table.pk].direct.directions.seats] == ages


def test_a_session_that_is_left_out_does_not_set_the_level_of_ideas(school):
    log, student = hand().log, school.students[0]
    for _ in range(8):
        student.left_out_sessions.create(session=school.record(log).session)
    assert idea_age(student) == 7
