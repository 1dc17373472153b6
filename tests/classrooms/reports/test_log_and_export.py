import csv
import re
from datetime import UTC, date, datetime, timedelta
from html import unescape
from io import BytesIO, StringIO

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.db.models import Q
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils.html import strip_tags
from openpyxl import load_workbook

from classrooms.hosting.tasks import forget_expired_sign_ins
from classrooms.models import CelebrityAnswer, LeftOutSession, Seat, StoryWord
from classrooms.reports.correctable import correctables
from classrooms.reports.export import measures
from classrooms.reports.history import read_history
from classrooms.reports.log.kinds import NAMES, RECALLS, SENTENCES, WORDS
from classrooms.reports.log.search import Log, Search
from classrooms.reports.measures import MEASURES, PLAYED
from classrooms.reports.period import Period, presets
from classrooms.reports.vocabulary import read_vocabulary
from classrooms.roster.preview import Step, preview
from classrooms.roster.reading.reader import entries_as_guessed, read_file
from classrooms.web.reports.urls import urlpatterns
from tests.support.records import MONDAY, School, robot_game
from tests.support.worked_games import worked_hand, worked_rounds


class Teacher(School):
    """A school in Los Angeles, and its teacher's browser."""

    def __init__(self, client):
        super().__init__(time_zone="America/Los_Angeles")
        self.client = client
        client.force_login(self.teacher)

    def url(self, name, *more):
        return reverse(name, args=[self.classroom.pk, *more])

    def choose(self, first="", last="", **more):
        return self.client.post(self.url("report_period"), {"first": first, "last": last, **more}, follow=True)

    def search(self, **asked):
        return self.client.post(self.url("log"), asked, follow=True)

    def finds(self, **asked):
        return [line.text for line in self.search(**asked).context["page"]]

    def export(self, subject, extension="csv", query=""):
        return self.client.get(f"{self.url('export_file', subject, extension)}?{query}")

    def rows(self, subject, query=""):
        return list(csv.DictReader(StringIO(self.export(subject, "csv", query).content.decode("utf-8-sig"))))


@pytest.fixture
def school(db, client):
    """The worked hand on September 14, and the worked rounds a day later."""
    school = Teacher(client)
    school.story = school.record(worked_hand().log)
    school.record(worked_rounds().log, "wes-x-can", MONDAY + timedelta(days=1))
    return school


@pytest.fixture
def term(db, client):
    """Enough play for figures."""
    school = Teacher(client)
    for week, game in enumerate(["story", "wes-x-can", "story"]):
        school.record(robot_game(game), game, MONDAY + timedelta(weeks=week))
    return school


def text_of(response):
    return " ".join(unescape(strip_tags(response.text.replace("</t", " </t"))).split())


# Dates


def test_sessions_fall_on_their_local_day_across_a_clock_change_and_ranges_add_up(db, client):
    school = Teacher(client)
    # 23:30 on October 31; then 00:30 and 23:30 on November 1, a day of 25 hours; then 00:00 on November 2
    for at in ((1, 6, 30), (1, 7, 30), (2, 7, 30), (2, 8, 0)):
        school.record(worked_hand().log, at=datetime(2026, 11, *at, tzinfo=UTC))
    days = {}
    for first, last in (("", "2026-10-31"), ("2026-11-01", "2026-11-01"), ("2026-11-02", ""), ("", "")):
        school.choose(first, last)
        sessions = [row["Date"] for row in school.rows("sessions") if row["First name"] == "Maya"]
        on_screen = client.get(school.url("log"), {"kind": "sentences"}).context["page"].paginator.count
        days[first, last] = sessions, school.rows("measures")[1]["Words played"], on_screen

    assert list(days.values()) == [
        (["2026-10-31"], "3", 2),
        (["2026-11-01", "2026-11-01"], "6", 4),
        (["2026-11-02"], "3", 2),
        (["2026-10-31", "2026-11-01", "2026-11-01", "2026-11-02"], "12", 8),
    ]


@pytest.mark.parametrize(
    ("first", "last", "problem"),
    [
        ("2026-09-15", "2026-09-14", "“From” (Sep 15, 2026) is after “To” (Sep 14, 2026)."),
        ("2026-02-30", "", "“From” must be a real day between 2000 and 2099."),
        ("", "0026-09-14", "“To” must be a real day between 2000 and 2099."),
    ],
)
def test_a_bad_range_is_explained_and_the_old_one_stays(school, first, last, problem):
    school.choose("2026-09-15")
    page = text_of(school.choose(first, last, next=school.url("export")))

    assert f"{problem} The dates were not changed." in page
    assert "From Sep 15, 2026. The files hold" in page
    assert problem in text_of(school.search(first=first, last=last))


def test_choosing_dates_leads_back_only_within_the_site(school):
    assert school.choose(next="//elsewhere.example/").redirect_chain == [(school.url("progress"), 302)]


def test_every_report_print_and_export_keeps_to_the_dates(school):
    values = {"classroom_id": school.classroom.pk, "student_id": school.students[2].pk, "pattern": "doubling"}
    values |= {"key": "words", "subject": "log", "extension": "csv"}
    addresses = [
        reverse(route.name, kwargs={name: values[name] for name in route.pattern.converters})
        for route in urlpatterns
        if "/progress/" in str(route.pattern)
    ]

    def showing_the_story():
        pages = {address: school.client.get(address).text for address in addresses}
        return [address for address, page in pages.items() if re.search("Sep 14|runing|glimmer|blorfy", page)]

    assert len(showing_the_story()) > 6
    school.choose("2026-09-15")
    assert showing_the_story() == []


def test_a_word_from_before_the_dates_is_not_first_used_within_them(school):
    school.record(worked_hand().log, at=MONDAY + timedelta(weeks=1))
    omar = school.students[1].pk
    vocabulary = read_vocabulary(read_history(school.classroom, period=Period(date(2026, 9, 15))), omar)

    assert (vocabulary.first_used, vocabulary.used_earlier) == ({}, ["be", "glimmer"])


def test_presets():
    assert presets(date(2027, 1, 6)) == {
        "This week": Period(date(2027, 1, 4)),
        "Last week": Period(date(2026, 12, 28), date(2027, 1, 3)),
        "This month": Period(date(2027, 1, 1)),
        "Last month": Period(date(2026, 12, 1), date(2026, 12, 31)),
        "Past 9 weeks": Period(date(2026, 11, 5)),
        "This school year": Period(date(2026, 8, 1)),
    }


# The log


def test_the_log_is_newest_first_with_each_lines_context(school):
    page = text_of(school.search())

    assert "2 sentences, 10 words, 5 names" in page
    assert page.index("Tina Zorblax") < page.index("Lionel Messi") < page.index("blorfy") < page.index("Fred")
    assert "Sep 14 table 1 Maya, Omar, Lucia sentence Fred was running." in page
    assert "Lucia word first try runing running Fred was running." in page
    assert "Lucia name Tina Zorblax bid 2 worth 4 the table said no bid voted down" in page


def test_only_what_can_be_corrected_opens_the_corrections(school):
    lines = Log(school.classroom, Search(kinds=(SENTENCES, WORDS, NAMES, RECALLS)))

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
    log = Log(term.classroom, Search(kinds=(SENTENCES, WORDS, NAMES, RECALLS)))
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


# Exports


def test_the_logs_export_is_the_screen_with_its_filters(school):
    found = school.search(text="z", student=school.students[2].pk, kind="all")
    rows = school.rows("log", found.redirect_chain[0][0].partition("?")[2])

    assert [row["Text"] for row in rows] == [line.text for line in found.context["page"]]
    assert [row["Kind"] for row in rows] == ["name", "name", "recall answer", "sentence"]
    assert list(rows[0].values()) == [
        *("2026-09-15", "WES X CAN", "1", "Lucia", "", "name", "Tina Zorblax", "", "", ""),
        *("2", "4", "the table said no", "bid voted down"),
    ]


def test_every_measure_is_exported_as_its_page_shows_it(term):
    exported = measures.LEADING | measures.DETAILS
    assert {measure.key for measure in exported.values()} == set(MEASURES) - {PLAYED.key}
    term.choose("2026-09-21")
    maya, row = term.students[0], term.rows("measures")[1]
    sessions = [each for each in term.rows("sessions") if each["First name"] == "Maya"]
    shown = 0
    for title, measure in exported.items():
        count, out_of = ("letters", "names") if measure.most > 1 else ("count", "out of")
        page = term.client.get(reverse("student_evidence", args=[maya.pk, measure.key]))
        if "figure" not in page.context:
            assert row[f"{title}: in all"] == "no chance to"
            continue
        series = page.context["headline"].series
        for span, figure in {"in all": page.context["figure"], "lately": series.latest}.items():
            if (heading := f"{title}: {span}") in row:
                assert row[heading] == figure.value
                assert int(row[f"{heading} ({count})"] or 0) == figure.total
                assert int(row[f"{heading} ({out_of})"] or 0) == figure.chances
                shown += figure.is_enough and figure.value in page.text and figure.basis in page.text
        assert sum(int(each[f"{title} ({out_of})"] or 0) for each in sessions) == series.overall.chances
    assert shown > 10
    words = text_of(term.client.get(reverse("student_vocabulary", args=[maya.pk])))
    assert f"{row['Different words']} different among" in words
    assert row["Story recall: trend"] == "too early for a trend"


def test_a_workbook_has_real_numbers_and_dates_and_explains_itself(term):
    term.classroom.students.filter(first_name="Lucia").update(last_name="Núñez", school_id="007")
    workbook = load_workbook(BytesIO(term.export("sessions", "xlsx").content))
    sheet, as_text = workbook["Sessions"], term.rows("sessions")[0]
    cells = {heading.value: cell for heading, cell in zip(sheet[1], sheet[2], strict=True)}

    assert [cell.value for cell in sheet[2][:4]] == ["Lucia", "Núñez", "007", datetime(2026, 9, 14)]
    assert (as_text["Last name"], as_text["School ID"]) == ("Núñez", "'007")
    assert list(cells) == list(as_text)
    assert f"{cells['Story recall'].value:.0%}" == as_text["Story recall"]
    assert cells["Story recall"].number_format == "0%"
    assert sheet.freeze_panes == "C2"
    assert dict(workbook["About"].values)["Story recall"] == MEASURES["recall"].about


@pytest.mark.parametrize("extension", ["csv", "xlsx"])
@pytest.mark.parametrize("subject", ["measures", "sessions"])
def test_importing_the_measures_as_a_class_list_adds_nobody(school, subject, extension):
    school.classroom.students.filter(first_name="Maya").update(last_name="Núñez", school_id="007")
    for first, last, school_id in (("Sam", "", ""), ("Sam", "", ""), ("Al", "Li", "-3"), ("Al", "Li", "1E5")):
        school.classroom.students.create(first_name=first, last_name=last, school_id=school_id)
    table = read_file(BytesIO(school.export(subject, extension).content))[0]
    lines = preview(entries_as_guessed(table), school.classroom.students.all())

    assert list(school.rows(subject)[0])[:3] == ["First name", "Last name", "School ID"]
    assert {line.step for line in lines} <= {Step.MATCH, Step.SKIP}
    assert sum(line.step is Step.MATCH for line in lines) == (7 if subject == "measures" else 3)


def test_an_empty_export_has_its_headings_and_a_safe_name(db, client):
    school = Teacher(client)
    school.classroom.name = 'Año "5"\r\nX: ../=1'
    school.classroom.save()
    school.choose("2026-09-01", "2026-09-30")
    response = school.export("log", "xlsx")

    assert response["Content-Disposition"] == 'attachment; filename="ano-5-x-1-log-from-2026-09-01-to-2026-09-30.xlsx"'
    assert "no-store" in response["Cache-Control"]
    assert load_workbook(BytesIO(response.content))["Log"]["A1"].value == "Date"
    assert school.export("log", "exe").status_code == school.export("notes").status_code == 404


def test_a_left_out_session_leaves_the_exported_measures_and_is_marked_in_the_log(school):
    def omars(subject, *columns):
        rows = (row for row in school.rows(subject) if row.get("First name", row.get("Student")) == "Omar")
        return [tuple(row[column] for column in columns) for row in rows]

    columns = "Sessions", "Words played", "Different words", "Story recall: in all (out of)"
    assert omars("measures", *columns) == [("2", "2", "2", "4")]
    LeftOutSession.objects.create(student=school.students[1], session=school.story.session)

    assert omars("measures", *columns) == [("1", "no chance to", "no chance to", "")]
    assert omars("sessions", "Game") == [("WES X CAN",)]
    assert ("glimmer", "session left out for this student") in omars("log", "Text", "Details")


def test_a_search_is_forgotten_when_the_sign_in_expires(school):
    school.search(text="glimmer")
    forget_expired_sign_ins()
    assert "glimmer" in str(Session.objects.get().get_decoded())

    Session.objects.update(expire_date=datetime(2020, 1, 1, tzinfo=UTC))
    forget_expired_sign_ins()
    assert not Session.objects.exists()
