import re
from datetime import UTC, date, datetime, timedelta

import pytest
from django.urls import reverse

from classrooms.reports.history import read_history
from classrooms.reports.period import Period, presets
from classrooms.reports.vocabulary import read_vocabulary
from classrooms.web.reports.urls import urlpatterns
from tests.support.records import MONDAY
from tests.support.report_pages import Teacher, text_of, worked_school
from tests.support.worked_games import worked_hand


@pytest.fixture
def school(db, client):
    return worked_school(client)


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
