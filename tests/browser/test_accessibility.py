"""Every teacher's page meets what a machine can check of WCAG 2.2 AA. The pages are found from the routes."""

import re

import pytest
from django.urls import resolve
from playwright.sync_api import expect

from classrooms.simulation.pages import TeacherBrowser
from tests.classrooms.analytics.test_through_celery import opener_of, recall_one_word
from tests.support.accessibility import all_faults, axe_faults
from tests.support.processes import eventually
from tests.support.routes import PARAMETERS_OF, address_of
from tests.support.servers import PASSWORD, running_server
from tests.support.sockets import NAMES, Console, Lesson
from tests.support.windows import caught_up, open_as

OPEN_DETAILS = "selector => document.querySelectorAll(selector).forEach((details) => (details.open = true))"
COLLEAGUE = "colleague@school.example"
# These refuse a bare address. The second test makes an offer, and the other two give no page.
NEED_MORE = {"answer_offer", "correction_dialog", "join_demo"}


class School:
    """A classroom with a lesson in play, and the demo, whose term fills the reports."""

    def __init__(self, server, lesson):
        self.server, self.teacher = server, server.teacher
        children = lesson.seat()
        recall_one_word(lesson, children, opener_of(children))
        self.room = {"classroom_id": lesson.classroom, "session_id": lesson.session.id, "student_id": lesson.roster[0]}
        self.teacher.submit(f"/students/{lesson.roster[0]}/notes/", text="Likes dragons.")
        self.demo = self._open_demo()
        caught_up(self.teacher, lesson.session.id)

    def _open_demo(self):
        console = self.teacher.submit("/demo/")
        live = int(console.url.path.split("/")[2])
        robots = Console(self.teacher, f"/sockets/console/{live}/")
        assert robots.command("finish", ending="now") == "done"
        robots.close()
        story, self.names_session = live - 2, live - 1  # the last two of its term
        eventually(lambda: self.teacher.http.get(f"/sessions/{self.names_session}/records.json").json()["names"])
        caught_up(self.teacher, live)
        classroom = re.search(r"/classrooms/(\d+)/", console.text)[1]
        progress = self.teacher.http.get(f"/classrooms/{classroom}/progress/")
        student = re.search(r"/students/(\d+)/progress/", progress.text)[1]
        return {"classroom_id": classroom, "student_id": student, "session_id": story}

    def teachers_paths(self):
        for route in PARAMETERS_OF:
            path = address_of(route, **self.room, teacher_id=1, handover_id=1, pk=1)
            module = resolve(path).func.__module__
            if ".web.student." not in module and not path.startswith("/google/"):  # test_google.py checks those
                yield route, address_of(route, **self.demo, pk=1) if ".reports." in module else path


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("school")) as server, Lesson(server, 2, pace=0) as lesson:
        yield School(server, lesson)


def is_page(answer):
    return answer.status_code == 200 and answer.content.lstrip().startswith(b"<!doctype html>")


def faults_at(page, url):
    """With every fold open. Then each kind of dialog, which would cover the rest."""
    page.goto(url)
    expect(page.get_by_text(re.compile("Connecting to|Getting the cards")).locator("visible=true")).to_have_count(0)
    page.evaluate(OPEN_DETAILS, "details:not(.dates)")
    faults = all_faults(page)
    for kind in ("[data-correct]", "[data-secret-of]", "[aria-haspopup=dialog]:not([data-secret-of])"):
        if (opener := page.locator(f"button{kind}:visible").first).count():
            opener.press("Enter")
            expect(page.get_by_role("dialog")).to_be_visible()
            faults += all_faults(page)
            page.keyboard.press("Escape")
            expect(opener).to_be_focused()
    return [f"{url}: {fault}" for fault in faults]


def test_every_page_that_a_route_gives(school, window):
    teacher, stranger = school.teacher, TeacherBrowser(school.server.url)
    windows = {teacher: open_as(window(), teacher, "/classrooms/"), stranger: window()}
    faults, missing = [], set()
    for route, path in school.teachers_paths():
        for browser, page in windows.items():
            answer = browser.http.get(path, follow_redirects=False)
            if answer.status_code not in (200, 302, 405):
                missing.add(route)
            if is_page(answer):
                faults += faults_at(page, browser.url + path)
                break
    assert not faults, "\n".join(faults)
    assert missing == NEED_MORE


def test_the_pages_that_only_a_form_or_a_link_leads_to(school, window):
    teacher, url = school.teacher, school.server.url
    room = teacher.create_classroom("Room 13", NAMES)
    maya, omar, *_ = re.findall(r"/students/(\d+)/edit/", teacher.http.get(f"/classrooms/{room}/students/").text)
    page = open_as(window(expected_errors="404"), teacher, "/classrooms/")
    names = f"/sessions/{school.names_session}/"
    paths = [f"/students/{maya}/merge/?other={omar}", f"/classrooms/{room}/", f"/classrooms/{room}/progress/"]
    paths += [f"{names}report/", f"{names}summary/", f"{names}projector/", names, "/no-such-page/"]
    faults = [fault for path in paths for fault in faults_at(page, url + path)]

    page.goto(f"{url}/classrooms/{room}/progress/")
    page.locator(".dates summary").click()
    faults += axe_faults(page)
    page.keyboard.press("Escape")
    expect(page.get_by_label("From")).to_be_hidden()

    invited = teacher.submit(f"/classrooms/{room}/colleagues/invite/", role="coach", classrooms=room)
    link, colleague = url + re.search(r"/welcome/[\w-]+/", invited.text)[0], window()
    faults += faults_at(colleague, link) + faults_at(colleague, f"{url}/accounts/signup/")
    colleague.get_by_label("Email").fill(COLLEAGUE)
    colleague.get_by_label("Password").fill("short")
    colleague.get_by_role("button", name="Create account").click()
    expect(colleague.locator("[aria-invalid]")).to_be_visible()
    faults += all_faults(colleague)
    colleague.get_by_label("Password").fill(PASSWORD)
    colleague.get_by_role("button", name="Create account").click()
    colleague.wait_for_url("**/classrooms/")

    teacher.submit(f"/classrooms/{room}/end-year/", students=maya, to="email", email=COLLEAGUE)
    faults += faults_at(colleague, f"{url}/classrooms/")
    faults += faults_at(colleague, url + colleague.get_by_role("link", name="See the offer").get_attribute("href"))
    assert not faults, "\n".join(faults)


def test_a_busy_console_tells_a_screen_reader_little_and_nothing_private(server, window):
    with Lesson(server, 6, table_size=6, pace=0) as lesson:
        children = lesson.seat()
        page = window()
        page.clock.install(time=0)
        page.clock.pause_at(3600)  # before the console opens, so that its rest between news cannot run out
        news = open_as(page, server.teacher, f"/sessions/{lesson.session.id}/").locator(".news")
        expect(news).to_have_text("Playing: 20 minutes left.")
        children[0].play_word()
        for child in children[:5]:
            child.move("play_word", text="I wanna die")
        expect(page.locator(".need")).to_have_count(5)
        expect(news).not_to_contain_text("For you alone")
        page.clock.run_for(5000)
        assert page.locator(":is(.tables, .needs, .session-bar) :is([aria-live], [role=status])").count() == 0
        expect(news).to_have_text("For you alone: open this away from the projector. " * 3 + "And 2 more.")
