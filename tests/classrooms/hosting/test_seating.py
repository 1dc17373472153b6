from datetime import timedelta

import pytest

from classrooms.hosting.seating import seat_waiting_students
from classrooms.hosting.seating_plan import keep_apart, kept_apart, last_groups, planned_groups, set_groups
from classrooms.hosting.sessions import saved_lesson
from classrooms.models import Seat, Student
from tests.support.records import MONDAY, School
from tests.support.sockets import Console, Lesson


class Class(School):
    """Its students are named by letters."""

    def __init__(self):
        super().__init__("abcdefgh")
        self.named = {student.first_name: student for student in self.students}
        self.day = MONDAY

    def ids(self, groups):
        return [[self.named[name].pk for name in group] for group in groups.split()]

    def spelled(self, groups):
        names = {student.pk: student.first_name for student in self.students}
        return " ".join("".join(sorted(names[student] for student in group)) for group in groups)

    def sat(self, groups):
        self.day += timedelta(days=1)
        session = self.session(at=self.day)
        return [self.table(session, [self.named[name] for name in group]) for group in groups.split()]

    def begin(self, seating):
        self.today = self.session(at=self.day + timedelta(days=1), status="playing", seating=seating)

    def arrive(self, names):
        for name in names:
            self.today.claims.create(student=self.named[name], token_hash=name, status="admitted")
        seat_waiting_students(self.today.pk, (), squeeze=True)
        tables = self.today.tables.all()
        return self.spelled(table.seats.filter(closed=False).values_list("student", flat=True) for table in tables)


@pytest.fixture
def room(db):
    return Class()


def test_one_call_sets_the_plan_and_the_lesson_follows_it(room):
    stranger = School(email="other@school.example").students[0]
    set_groups(room.classroom, [[stranger.pk], *room.ids("gh abc def")])
    assert room.spelled(planned_groups(room.classroom)) == "gh abc def"
    room.begin(saved_lesson(room.classroom).seating)
    assert room.arrive("abdefgh") == "gh ab def"
    assert room.arrive("c") == "gh abc def"


def test_an_archived_student_leaves_the_plan_and_the_pairs(room):
    set_groups(room.classroom, room.ids("abc def"))
    keep_apart(room.named["d"], room.named["a"])
    (a,), (d,) = room.ids("a d")
    assert kept_apart(room.classroom) == {a: {d}, d: {a}}
    Student.objects.filter(pk=a).update(archived_at=MONDAY)
    assert (room.spelled(planned_groups(room.classroom)), kept_apart(room.classroom)) == ("bc def", {})


@pytest.mark.parametrize(("seating", "together"), [("by_hand", True), ("last_time", False), ("random", False)])
def test_only_the_teachers_own_plan_puts_a_pair_together(room, seating, together):
    room.sat("abcd efgh")
    set_groups(room.classroom, room.ids("abcd efgh"))
    keep_apart(room.named["a"], room.named["b"])
    room.begin(seating)
    tables = room.arrive("abcdefgh").split()
    assert list(map(len, tables)) == [4, 4]
    assert any("ab" in table for table in tables) == together


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        ([], ""),
        (["abcd efgh", "aceg bdfh"], "aceg bdfh"),
        (["abcd efgh", "abc efgh", "efgh abc"], "efgh abcd"),  # d has been away for two lessons
        (["abcd efgh", "abce fgh"], "abce fgh d"),  # and here, d's place is taken
        (["abcd efgh", "abcd"], "abcd efgh"),
    ],
)
def test_last_time_is_where_each_student_last_sat(room, days, expected):
    for groups in days:
        room.sat(groups)
    assert room.spelled(last_groups(room.classroom)) == expected


def test_a_closed_seat_does_not_count(room):
    first, second = room.sat("abcd efg")
    Seat.objects.create(table=second, number=3, student=room.named["a"], closed=True)  # moved there, and back again
    Seat.objects.create(table=second, number=4, student=room.named["d"])
    first.seats.filter(student=room.named["d"]).update(closed=True)
    room.begin("last_time")
    assert room.arrive("abdefg") == "ab defg"
    room.today.tables.last().seats.filter(student=room.named["g"]).update(closed=True)
    room.today.claims.filter(student=room.named["g"]).update(sat_out=True)
    assert room.arrive("c") == "abc def"


def test_a_live_lesson_follows_the_plan(server):
    with Lesson(server, students=6, table_size=2) as lesson:
        a, b, c, d, e, late = lesson.roster
        seating = f"/classrooms/{lesson.classroom}/seating/"
        server.teacher.submit(seating, action="keep_apart", one=a, other=b)
        server.teacher.submit(seating, action="save", groups=str([[a, c, e, late], [b, d]]))
        assert lesson.console.command("finish", ending="now") == "done"
        lesson.console.close()
        lesson.session = server.teacher.open_session(lesson.classroom, "story", table_size=2)
        lesson.console = Console(server.teacher, f"/sockets/console/{lesson.session.id}/")
        children = lesson.seat(5)
        assert [{child.student for child in part} for part in (children[:3], children[3:])] == [{a, c, e}, {b, d}]
        assert lesson.join(late).until(lambda child: child.table_id) == children[0].table_id
