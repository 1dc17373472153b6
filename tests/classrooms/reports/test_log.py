import re
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models import Q
from django.test.utils import CaptureQueriesContext

from classrooms.models import CelebrityAnswer, LeftOutSession, Seat, StoryWord
from classrooms.reports.correctable import correctables
from classrooms.reports.log.kinds import NAMES, RECALLS, SENTENCES, WORDS
from classrooms.reports.log.search import Log, Search
from tests.support.records import MONDAY, School
from tests.support.report_pages import played_term, text_of, worked_school
from tests.support.worked_games import worked_hand


@pytest.fixture
def school(db, client):
    return worked_school(client)


@pytest.fixture
def term(db, client):
    return played_term(client)


def whole_log(classroom, text=""):
    return Log(classroom, Search(text, kinds=(SENTENCES, WORDS, NAMES, RECALLS)), classroom.students.all())


def test_the_log_is_newest_first_with_each_lines_context(school):
    page = text_of(school.search())

    assert "2 sentences, 10 words, 5 names" in page
    assert page.index("Tina Zorblax") < page.index("Lionel Messi") < page.index("blorfy") < page.index("Fred")
    assert "Sep 14 table 1 Maya, Omar, Lucia sentence Fred was running." in page
    assert "Lucia word first try runing running Fred was running." in page
    assert "Lucia name Tina Zorblax bid 2 worth 4 the table said no bid voted down" in page


def test_only_what_can_be_corrected_opens_the_corrections(school):
    lines = whole_log(school.classroom)

    assert sorted(line.key for line in lines if line.key) == sorted(each.key for each in correctables(Q()))


def test_filters(school):
    _, omar, lucia = (student.pk for student in school.students)

    assert school.finds(text="RUNI") == ["running"]
    assert school.finds(text="running") == ["running", "Fred was running."]
    assert school.finds(text="running", student=omar) == ["Fred was running."]
    assert school.finds(text="running", student=lucia, kind="recalls") == ["running"]
    assert school.finds(game="wes-x-can", student=omar) == ["Julius Ceasar"]
    assert school.finds(text="caesar") == ["Julius Ceasar"]
    assert school.finds(text="zorblax", last="2026-09-14") == []
    assert "Nothing matches" in text_of(school.search(text="xylophone"))


def test_case_and_accents_do_not_matter_and_wildcards_are_plain_text(school):
    StoryWord.objects.filter(final="glimmer").update(first_try="PIÑTA", final="Piñata")
    CelebrityAnswer.objects.filter(typed="Lionel Messi").update(typed="Émile O'Groß")

    for text in ("pinata", "PIÑATA", "pin\u0303a", "pinta"):
        assert school.finds(text=text) == ["Piñata"]
    assert school.finds(text="émile  o’gross") == ["Émile O'Groß"]
    assert school.finds(text="blórfy", kind="words") == ["blorfy"]
    for text in ("%", "_", "f_ed", "\\", "\u200b"):
        assert school.finds(text=text) == []


def test_a_searchs_text_is_in_no_address_and_survives_a_change_of_dates(school):
    address = school.search(text="zorblax").redirect_chain[0][0]
    school.search(text="fred")
    page = school.choose("2026-09-15", next=address)

    assert "zorblax" not in address
    assert [line.text for line in page.context["page"]] == ["Tina Zorblax", "Bram Zorblax"]
    assert "no longer kept" in school.client.get(school.url("log") + "?search=0").text


def test_a_bad_search_is_explained_and_finds_nothing_of_another_class(school):
    other = School(email="other@school.example")
    other.record(worked_hand().log)

    assert school.finds(text="blorfy", kind="words") == ["blorfy"]
    assert "Choose a student of this class." in text_of(school.search(student=other.students[0].pk))
    assert "at most 100 characters" in text_of(school.search(text="a" * 101))
    assert school.export("log", query="student=x").url == f"{school.url('log')}?student=x"


def test_blocked_taken_back_left_out_and_erased(school):
    maya, _, lucia = school.students
    StoryWord.objects.filter(final="glimmer").update(status="taken_back")
    LeftOutSession.objects.create(student=lucia, session=school.story.session)
    Seat.objects.filter(student=maya).update(student=None)
    page = school.search().text

    assert re.findall(r"<details><summary>Show what was blocked</summary>(\w+)</details>", page) == ["shit"]
    assert page.count("shit") == 1
    assert b"shit" not in school.export("log").content
    assert school.finds(text="glimmer", kind="words") == []
    assert school.finds(text="glimmer", kind="words", taken_back="on") == ["glimmer"]
    assert "kept as typed, session left out for this student" in page
    assert "Maya" not in school.export("log").content.decode()


def test_pages_join_up_to_the_whole_log_in_a_fixed_number_of_queries(term):
    log = whole_log(term.classroom)
    whole = list(log)
    assert len(whole) == log.count() > 200
    assert [line for start in range(0, len(whole), 70) for line in log[start : start + 70]] == whole

    def queries():
        with CaptureQueriesContext(connection) as made:
            term.search(text="a", kind="words")
        return len(made)

    before = queries()
    term.record(worked_hand().log, at=MONDAY + timedelta(weeks=9))
    assert queries() == before


@pytest.mark.skipif(connection.vendor != "sqlite", reason="reads SQLite's query plans")
def test_a_search_finds_accented_texts_without_reading_every_row(term):
    with CaptureQueriesContext(connection) as queries:
        whole_log(term.classroom, "cafe")
    plans = str([connection.connection.execute(f"EXPLAIN QUERY PLAN {each['sql']}").fetchall() for each in queries])
    assert "accented_words" in plans and "accented_recalls" in plans
