from datetime import UTC, datetime
from io import BytesIO

import pytest
from django.contrib.sessions.models import Session
from django.urls import reverse
from openpyxl import load_workbook

from classrooms.models import LeftOutSession
from classrooms.reports.export import measures
from classrooms.reports.measures import MEASURES, PLAYED
from classrooms.roster.preview import Step, preview
from classrooms.roster.reading.reader import entries_as_guessed, read_file
from classrooms.signin.tasks import forget_expired_sign_ins
from tests.support.report_pages import Teacher, played_term, text_of, worked_school


@pytest.fixture
def school(db, client):
    return worked_school(client)


@pytest.fixture
def term(db, client):
    return played_term(client)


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
