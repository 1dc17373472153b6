"""Every free-text field of one classroom holds a formula with markup in it, which must stay text everywhere."""

import csv
import re
from html import unescape
from io import BytesIO, StringIO
from itertools import product
from urllib.parse import urljoin, urlsplit
from zipfile import ZipFile

import pytest
from django.db import transaction
from django.test import Client
from django.urls import resolve
from msgspec.structs import replace
from openpyxl import load_workbook

from classrooms.analytics.projection import project_table
from classrooms.hosting.claims import claim_name
from classrooms.hosting.sessions import open_session
from classrooms.models import (
    ClassSession,
    Correction,
    FamilyComment,
    HarmFlag,
    Note,
    SessionTable,
    Storybook,
    StoryWord,
    Student,
    Teacher,
)
from classrooms.reports.approvals import approve
from classrooms.reports.measures import MEASURES
from classrooms.reports.summary import read_summary
from classrooms.signin import colleagues, students
from tests.support.records import School
from tests.support.routes import PARAMETERS_OF, ROUTES, address_of
from tests.support.servers import PASSWORD, ROOT
from tests.support.worked_games import worked_hand, worked_rounds

PLANTED = set()
GUARD = "\"'><i-"
# A search, and each field of each form, also gets this.
ECHO = f"=1{GUARD}echo>"


def planted(field):
    PLANTED.add(field)
    return f"=1{GUARD}{field}>"


def retyped(table, field):
    """The rules would refuse most of this text. The pages must not count on that."""
    for entry in table.log:
        texts = {name: planted(field) + text for name in ("typed", "form") if (text := getattr(entry.wording, name))}
        yield replace(entry, wording=replace(entry.wording, **texts))


@pytest.fixture
def school(db):
    lists = {field: planted(field) for field in ("own_names", "allowed_words", "blocked_words")}
    school = School([planted("first_name") + letter for letter in "abc"], **lists)
    room, teacher, child = school.classroom, school.teacher, school.students[0]
    room.name = planted("classroom")
    room.save()
    teacher.set_password(PASSWORD)
    teacher.save()
    room.colleagues.create(teacher=Teacher.objects.create_user("coach@school.example"), role="coach")
    Teacher.objects.update(name=planted("teacher"), is_administrator=True)
    Student.objects.update(last_name=planted("last_name"), school_id=planted("school_id"))
    colleagues.invite(teacher, "coach", [room], meant_for=planted("invitation"))
    Note.objects.create(student=child, classroom=room, author=teacher, text=planted("note"))
    FamilyComment.objects.create(student=child, classroom=room, text=planted("comment"))
    Storybook.objects.create(classroom=room, title=planted("title"))

    story = school.record(retyped(worked_hand(), "word"))
    names = school.record(retyped(worked_rounds(), "celebrity"), "wes-x-can")
    word = StoryWord.objects.filter(seat__student=child).earliest("seq")
    Correction.objects.create(table=story, seq=word.seq, ruling="intended", intended=planted("intended"))
    SessionTable.objects.filter(pk=story.pk).update(projected_seq=0)
    project_table(story.pk)
    for told in read_summary(story.session).stories:
        approve(told)
    HarmFlag.objects.create(session=names.session, seat=names.seats.get(student=child), seq=5, kind="name")
    school.open = open_session(ClassSession(classroom=room, game="story"))
    ClassSession.objects.update(prompt=planted("prompt"), target_words=planted("target"))
    return school


def addresses(school):
    child = school.students[0]
    choices = {
        "classroom_id": [school.classroom.pk],
        "student_id": [child.pk],
        "teacher_id": [school.teacher.pk],
        "session_id": school.classroom.sessions.values_list("pk", flat=True),
        "subject": ["measures", "sessions", "log"],
        "extension": ["csv", "xlsx"],
        "key": MEASURES,
        "pk": [1],
        "handover_id": [1],
    }
    for name in ROUTES.keys() - {"account_logout", "substitute_sign_out"}:
        varied = [parameter for parameter in PARAMETERS_OF[name] if parameter in choices]
        for values in product(*map(choices.get, varied)):
            yield address_of(name, **dict(zip(varied, values, strict=True)))
    yield f"/?code={school.open.code}"


def text_of(response):
    """Fails if a browser or a spreadsheet would take any of it for more than text."""
    kind = response.get("Content-Type", "").partition(";")[0]
    if disposition := response.get("Content-Disposition"):
        assert re.fullmatch(r'attachment; filename="\w[\w-]*\.(csv|xlsx|zip)"', disposition)
    if kind == "text/csv":
        cells = [cell for row in csv.reader(StringIO(response.content.decode("utf-8-sig"))) for cell in row]
        assert [cell for cell in cells if cell.lstrip().startswith(("=", "+", "-", "@"))] == []
        return " ".join(cells)
    if kind.endswith("spreadsheetml.sheet"):
        cells = [cell for sheet in load_workbook(BytesIO(response.content)) for row in sheet for cell in row]
        assert [cell.value for cell in cells if cell.data_type == "f" or cell.hyperlink] == []
        return " ".join(str(cell.value) for cell in cells)
    if kind == "application/zip":
        archive = ZipFile(BytesIO(response.content))
        assert archive.namelist() == ["student.html", "student.json"]
        return in_page(archive.read("student.html").decode())
    if kind == "text/html":
        return in_page(response.text)
    assert kind in ("", "application/json", "text/javascript", "text/plain")
    return ""


def in_page(html):
    assert re.findall(r"""(?:<i-|=1"'|=1&quot;').{0,60}""", html, re.I) == []
    return unescape(html)


def forms_in(html, url):
    """Each form's method and address, and its fields, with `ECHO` in all that can be typed in."""
    for tag, body in re.findall(r"<form\b([^>]*)>(.*?)</form>", html, re.S):
        typed = re.findall(
            r'<(?:textarea|input(?![^>]*type="(?:hidden|checkbox|radio|file)"))[^>]*\bname="(\w+)"', body
        )
        hidden = re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', body)
        action = urljoin(url, unescape("".join(re.findall(r'\baction="([^"]*)"', tag))))
        if typed:
            yield "post" if 'method="post"' in tag else "get", action, dict(hidden) | dict.fromkeys(typed, ECHO)


def test_planted_text_stays_text_in_every_page_print_and_download(school, subtests):
    client, shown, sent = Client(), [], set()
    client.force_login(school.teacher)
    client.cookies[students.COOKIE] = claim_name(school.open.pk, school.students[0])
    for url in addresses(school):
        with subtests.test(url):
            page = (Client() if "?code" in url else client).get(url)
            shown.append(text_of(page))
            is_page = page.get("Content-Type", "").startswith("text/html")
            for method, action, fields in forms_in(page.text, url) if is_page else ():
                if (form := (method, resolve(urlsplit(action).path).url_name, *fields)) not in sent:
                    sent.add(form)
                    with transaction.atomic():
                        (sender := Client()).force_login(school.teacher)
                        shown.append(text_of(getattr(sender, method)(action, fields, follow=True)))
                        transaction.set_rollback(True)
    export = client.post(address_of("export_student", student_id=school.students[0].pk), {"language": "en"})
    assert f"{GUARD}note>" in text_of(export)
    assert set(re.findall(rf"{GUARD}(\w+)>", " ".join(shown))) == {*PLANTED, "echo"}, "each was on some page"


def test_our_scripts_never_parse_text_as_markup():
    """They draw the play screen, the console and the projector."""
    parsers = re.compile(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|DOMParser|createContextualFragment")
    scripts = list((ROOT / "static/js").rglob("*.js"))
    assert scripts
    assert [script.name for script in scripts if parsers.search(script.read_text())] == []
