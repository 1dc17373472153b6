"""A page that is behind, while the real worker is held up and then let go."""

from contextlib import contextmanager

import psutil
from playwright.sync_api import expect

from tests.classrooms.analytics.test_through_celery import opener_of
from tests.support.sockets import Lesson
from tests.support.windows import caught_up, open_as


@contextmanager
def worker_held_up(server):
    workers = psutil.Process(server.process.pid).children(recursive=True)
    try:
        for worker in workers:
            worker.suspend()
        yield
    finally:
        for worker in workers:
            worker.resume()


def test_the_notice_clears_by_itself_and_loses_nothing_typed(server, window):
    with Lesson(server, students=2, pace=0) as lesson:
        word = opener_of(lesson.seat()).play_word()
        session, log = f"/sessions/{lesson.session.id}/", f"/classrooms/{lesson.classroom}/progress/log/"
        caught_up(server.teacher, lesson.session.id)
        left_alone = open_as(window(), server.teacher, f"{session}report/")
        record = left_alone.locator(".sentence button").get_attribute("data-correct")

        with worker_held_up(server):
            server.teacher.submit(f"{session}report/taken_back/", record=record)
            left_alone.reload()
            expect(left_alone.get_by_text("This page is behind")).to_be_visible()
            expect(left_alone.locator(".sentence")).to_contain_text(word, ignore_case=True)
            typed_in = open_as(window(), server.teacher, log)
            typed_in.get_by_role("searchbox").fill("half a wo")

        expect(left_alone.locator("behind-notice, .sentence button")).to_have_count(0)
        expect(typed_in.get_by_text("Newer figures are ready")).to_be_visible()
        expect(typed_in.get_by_role("searchbox")).to_have_value("half a wo")
