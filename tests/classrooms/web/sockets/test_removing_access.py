"""Each way to lose access closes the sockets and the fallback lines that are already open, and no others."""

import re
from contextlib import ExitStack, closing

from classrooms.simulation.pages import Browser, TeacherBrowser
from games.live.protocol import NOT_ALLOWED
from tests.support import staff
from tests.support.polling import Poller
from tests.support.servers import PASSWORD
from tests.support.sockets import Lesson, Line

BEAT = {"type": "beat"}


class LeftOpen:
    """A socket and a fallback line, which keep the cookies that they began with and send no command."""

    def __init__(self, browser, path):
        copy = Browser(browser.url)
        copy.http.cookies.update(browser.http.cookies)
        self.socket, self.poller = Line(copy, path), Poller(copy, path)
        self.socket.until(lambda line: line.frames)
        assert self.poller.poll()

    def close(self):
        self.socket.close()

    def close_codes(self):
        socket = self.socket.until(lambda line: line.close_code)
        for _ in range(5):  # each waits for news
            if closed := (answer := self.poller.post().json()).get("closed"):
                break
            self.poller.seen = answer["seen"]
        return socket, closed


def press(lesson, action):
    """The first such button on the page of colleagues."""
    page = lesson.server.teacher.http.get(f"/classrooms/{lesson.classroom}/colleagues/").text
    lesson.server.teacher.submit(re.search(rf'action="([^"]+/{action}/)"', page)[1])


def test_losing_access_closes_what_is_open(server, subtests):
    administrator, owner, lost = server.teacher, staff.new_teacher(server), {}
    with ExitStack() as stack:

        def new_lesson():
            return stack.enter_context(Lesson(staff.seen_by(owner), 3))

        def console(browser, lesson):
            return stack.enter_context(closing(LeftOpen(browser, lesson.console.path)))

        def seat(child):
            return stack.enter_context(closing(LeftOpen(child.browser, child.path)))

        lesson = new_lesson()
        children = [lesson.join(student) for student in lesson.roster[:2]]
        kept = [console(owner, lesson), seat(children[0])]

        lost["a colleague is removed"] = console(staff.colleague_in(lesson, "co_teacher"), lesson)
        press(lesson, "remove")
        lost["a pass is canceled"] = console(staff.substitute_in(lesson), lesson)
        press(lesson, "cancel")
        lost["a student signs out"] = seat(children[1])
        children[1].browser.submit("/leave/", done="")

        lost["a teacher signs out"] = console(leaver := staff.colleague_in(lesson, "co_teacher"), lesson)
        leaver.submit("/accounts/logout/")

        lost["a password is changed"] = console(careful := staff.colleague_in(lesson, "co_teacher"), lesson)
        (at_home := TeacherBrowser(server.url)).sign_in(careful.email, PASSWORD)
        new = "another made-up password"
        at_home.submit("/accounts/password/", oldpassword=PASSWORD, password1=new, password2=new)

        lost["a teacher is suspended"] = console(suspended := staff.colleague_in(lesson, "co_teacher"), lesson)
        administrator.submit(f"/administration/teachers/{staff.number_of(suspended)}/suspend/")

        lost["a classroom is handed over"] = console(owner, handed := new_lesson())
        hand_over = f"/administration/teachers/{staff.number_of(owner)}/hand-over/"
        administrator.submit(hand_over, classrooms=handed.classroom, heir=staff.number_of(at_home))

        for what, address in {
            "a classroom is archived": "/classrooms/{lesson.classroom}/archive/",
            "a classroom is erased": "/classrooms/{lesson.classroom}/erase/",
        }.items():
            over = new_lesson()
            lost[f"{what}: console"], lost[f"{what}: child"] = console(owner, over), seat(over.join(over.roster[0]))
            assert over.console.command("finish", ending="now") == "done"
            owner.submit(address.format(lesson=over), name="Room 12")

        over = new_lesson()
        leaving = dict(zip(("remove", "archive"), map(over.join, over.roster[:2]), strict=True))
        lost |= {f"a student: {action}": seat(child) for action, child in leaving.items()}
        assert over.console.command("finish", ending="now") == "done"
        for action, child in leaving.items():
            owner.submit(f"/students/{child.student}/{action}/")

        for what, left_open in lost.items():
            with subtests.test(what):
                assert left_open.close_codes() == (NOT_ALLOWED, NOT_ALLOWED)
        assert [(each.socket.close_code, each.poller.send(BEAT)) for each in kept] == [(None, "beat")] * 2


def test_a_student_whom_the_teacher_removes_is_sent_no_more_play(server):
    """The socket stays, so that the teacher can let them back in."""
    with Lesson(server) as lesson:
        first, second, removed = lesson.seat()
        with closing(LeftOpen(removed.browser, removed.path)) as left_open:
            assert lesson.console.command("remove", student=removed.student) == "done"
            left_open.poller.until("room", lambda frame: frame["standing"] == "removed")
            word = first.play_word()
            second.until(lambda child: word in child.story)
            assert [removed.move("draw"), left_open.poller.send(removed.frame("draw"))] == ["not_seated"] * 2
            left_open.poller.seen = ""
            left_open.poller.poll()
            assert word not in str([removed.frames, left_open.poller.latest])
