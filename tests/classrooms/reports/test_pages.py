import re
from datetime import UTC, datetime, timedelta
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags
from msgspec.structs import replace

from classrooms.analytics.projection import project_table
from classrooms.models import CelebrityAnswer, Correction, Seat, StoryWord
from classrooms.reports.measures import MEASURES
from games.live.clock import now
from tests.support.records import MONDAY, School, robot_game, write
from tests.support.worked_games import worked_hand, worked_rounds


@pytest.fixture
def school(db, client):
    """The worked games, with their teacher signed in."""
    school = School(time_zone="America/Los_Angeles")
    school.story = school.record(worked_hand().log)
    school.wes = school.record(worked_rounds().log, "wes-x-can", MONDAY + timedelta(days=1))
    school.maya, school.omar, school.lucia = (f"/students/{student.pk}/progress/" for student in school.students)
    school.progress = f"/classrooms/{school.classroom.pk}/progress/"
    school.sessions = school.progress + "over-time/"
    client.force_login(school.teacher)
    return school


@pytest.fixture
def read(client):
    def text_of(path):
        response = client.get(path)
        assert response.status_code == 200
        return " ".join(unescape(strip_tags(response.text.replace("</t", " </t").replace("</li>", " "))).split())

    return text_of


def report(table):
    return f"/sessions/{table.session_id}/report/"


def every_path(school):
    student = [school.maya + page for page in ("", "vocabulary/", "words/", "recalls/", "names/", "recall/")]
    records = f"/sessions/{school.story.session_id}/records.json"
    return [
        school.progress,
        school.sessions,
        school.progress + "patterns/doubling/",
        *student,
        report(school.story),
        report(school.wes),
        records,
    ]


def correct(client, table, seq, action):
    return client.post(f"{report(table)}{action}/", {"record": f"{table.pk}:{seq}"})


def test_a_students_page_shows_the_very_words_and_names_that_were_typed(school, read):
    page = read(school.lucia)

    assert "Words to practice first try runing running doubling" in page
    assert "Sep 14 first try runing running blorfy kept as typed" in page
    assert "Sep 15 Bram Zorblax Tina Zorblax" in page
    assert "Fred was running. Zebras glimmer blorfy the…" in page
    assert "2 words played; an even share of the table’s would be 2" in page


def test_thin_evidence_gives_no_figure_and_supports_are_stated(school, read):
    school.classroom.students.filter(first_name="Lucia").update(cue="letter", pace=4)
    page = read(school.lucia)

    assert "Dictionary words, first try Not enough yet 0 of 1 word" in page
    assert "with the letter shown Not enough yet 3 of 5 cards" in page
    assert "Support: 4× time, show the letter" in page
    assert "Counted right no chance to" in page
    assert "%" not in page


def test_records_json_lists_what_reached_the_table(school, client):
    story, wes = (
        client.get(f"/sessions/{table.session_id}/records.json").json() for table in (school.story, school.wes)
    )

    assert story["words"][2] == {"student": school.students[2].pk, "first_try": "runing", "final": "running"}
    assert (story["behind"], len(story["words"]), len(story["recalls"]), story["names"]) == (False, 7, 20, [])
    assert [name["typed"] for name in wes["names"]][:3] == ["Pikachu", "Lionel Messi", "Julius Ceasar"]


def test_the_class_page_for_the_wall_shows_no_childs_difficulty(school, read, client):
    assert "3 of 5 cards" in read(school.progress)
    client.post(school.progress + "names/", {"hide": "yes"})
    page = read(school.progress) + read(school.sessions)

    assert "Story recall Not enough yet 5 of 8 cards" in page
    assert "2 sentences, 3.5 words on average" in page
    assert not re.search("runing|shit|elefant|letter shown|level 1|Support", page)


def test_the_class_page_gives_away_no_story_of_a_session_under_way(school, read):
    assert "glimmer" in read(school.sessions)
    school.classroom.sessions.filter(game="story").update(status="playing")
    assert "glimmer" not in read(school.progress) + read(school.sessions)


def test_a_sessions_page_shows_authors_bids_and_what_was_blocked(school, read):
    story, wes = read(report(school.story)), read(report(school.wes))

    assert "Fred Maya was Omar running Lucia . 3 words" in story
    assert "Blocked, and left out of every figure (1) shit Omar" in story
    assert "1 Omar Julius Ceasar 4 (LSCR) 4, accepted on the list" in wes
    assert "Names that nobody has ruled on (1) Bram Zorblax Lucia" in wes


def test_a_word_taken_back_leaves_every_page_until_that_is_undone(school, client, read):
    seq = StoryWord.objects.get(final="glimmer").seq
    paths = [
        school.sessions,
        school.omar,
        school.omar + "words/",
        school.omar + "vocabulary/",
        school.maya + "recalls/",
    ]

    assert correct(client, school.story, seq, "taken_back").url == report(school.story)
    assert "This page is behind" in read(report(school.story))
    project_table(school.story.pk)
    assert not any("glimmer" in read(path) for path in paths)
    assert "Your corrections (1) glimmer Omar: taken back Undo" in read(report(school.story))

    correct(client, school.story, seq, "undo_taken_back")
    project_table(school.story.pk)
    assert all("glimmer" in read(path) for path in paths)


def test_a_name_can_be_ruled_on_afterward(school, client, read):
    correct(client, school.wes, CelebrityAnswer.objects.get(typed="Bram Zorblax").seq, "celebrity")
    project_table(school.wes.pk)

    assert "Bram Zorblax 4 (BMLR) no bid you said yes" in read(report(school.wes))


def test_a_correction_that_makes_no_sense_changes_nothing(school, client):
    word, blocked = (StoryWord.objects.get(first_try=text).seq for text in ("Fred", "shit"))

    assert correct(client, school.story, word, "celebrity").status_code == 404
    assert correct(client, school.story, blocked, "taken_back").status_code == 404
    assert correct(client, school.story, 9999, "taken_back").status_code == 404
    assert client.get(report(school.story) + "taken_back/").status_code == 405
    assert "Choose a word" in client.post(report(school.story) + "taken_back/", {"record": "x"}, follow=True).text
    assert not Correction.objects.exists()


def test_an_outsider_finds_nothing_and_a_stranger_must_sign_in(school, client):
    assert client.get(school.maya + "reading_level/").status_code == 404
    outsider = School(email="outsider@school.example")
    client.force_login(outsider.teacher)
    assert {client.get(path).status_code for path in every_path(school)} == {404}

    record = {"record": f"{school.story.pk}:{StoryWord.objects.get(final='Fred').seq}"}
    for session_id in (school.story.session_id, outsider.session().pk):
        assert client.post(f"/sessions/{session_id}/report/taken_back/", record).status_code == 404
    client.logout()
    assert {client.get(path).url.partition("?")[0] for path in every_path(school)} == {"/accounts/login/"}


@pytest.mark.parametrize(
    ("utc", "day", "moment"),
    [
        (datetime(2026, 10, 1, 6, 30, tzinfo=UTC), "Sep 30", "September 30, 2026, 11:30 p.m."),
        (datetime(2026, 11, 2, 7, 30, tzinfo=UTC), "Nov 1", "November 1, 2026, 11:30 p.m."),  # the clocks went back
    ],
)
def test_a_late_session_is_reported_on_the_local_day(school, read, utc, day, moment):
    table = school.record(worked_hand().log, at=utc)

    assert f"{day} Story 3" in read(school.sessions)
    assert f"{day} Fred Zebras the" in read(school.maya)
    assert moment in read(report(table))


def test_pages_say_when_they_are_behind(school, read):
    assert "behind:" not in read(school.maya)
    table = school.table(school.session())
    write(table, worked_hand().log)

    assert all("This page is behind" in read(path) for path in (school.progress, school.maya, report(table)))
    assert "behind:" not in read(report(school.story))


@pytest.mark.parametrize(
    ("seconds", "corrected", "is_behind"), [(5, False, False), (5, True, True), (120, False, True)]
)
def test_play_in_progress_is_not_called_a_backlog(school, read, client, seconds, corrected, is_behind):
    table = school.table(school.session(status="playing", closed_at=None))
    write(table, [replace(entry, at=now() - seconds * 1000) for entry in worked_hand().log])
    if corrected:
        Correction.objects.create(table=table, seq=StoryWord.objects.get(final="glimmer").seq, ruling="taken_back")

    for page in map(read, (school.progress, school.maya, report(table))):
        assert ("This page is behind" in page, "The class is playing" in page) == (is_behind, not is_behind)
    assert client.get(f"/sessions/{table.session_id}/records.json").json()["behind"] is True


def test_empty_pages_say_what_will_fill_them(db, client, read):
    school = School()
    client.force_login(school.teacher)

    assert "Nothing has been played yet" in read(f"/classrooms/{school.classroom.pk}/progress/")
    assert "Maya has not played yet" in read(f"/students/{school.students[0].pk}/progress/")
    assert "Nothing was played" in read(f"/sessions/{school.session().pk}/report/")
    assert all("No chance to yet" in read(f"/students/{school.students[0].pk}/progress/{key}/") for key in MEASURES)


def test_pages_work_once_a_student_is_unlinked(school, read):
    Seat.objects.filter(number=1).update(student=None)

    assert all(map(read, every_path(school)))
    assert "Omar" not in read(report(school.story))


def test_queries_do_not_grow_with_the_class_or_the_year(school, client):
    def queries(path):
        with CaptureQueriesContext(connection) as captured:
            client.get(path)
        return len(captured)

    before = list(map(queries, every_path(school)))
    others = [school.classroom.students.create(first_name=name) for name in ("Ben", "Priya", "Theo")]
    for table, game in ((school.story, "story"), (school.wes, "wes-x-can")):
        school.record(robot_game(game), game, MONDAY + timedelta(days=7))
        second = school.table(table.session, others)
        write(second, robot_game(game))
        project_table(second.pk)

    assert list(map(queries, every_path(school))) == before
