"""Pausing one table and moving students, through real sockets."""

from contextlib import closing

from tests.support.processes import eventually
from tests.support.sockets import Child, Console, Lesson

NO_CLOCK = 0


def move(lesson, child, to):
    """Moves the child, and waits for their screen to follow."""
    leaving = child.table_id
    assert lesson.console.command("move_student", student=child.student, leaving=leaving, to=to) == "done"
    child.until(lambda child: leaving != child.table_id == child.latest["room"]["place"]["table"])


def sees(child, frozen):
    child.until(lambda child: child.table["frozen"] == frozen)


def another_day(lesson, children, meanwhile=lambda: None):
    """Keeps the games, and starts them again with only these children."""
    assert lesson.console.command("finish", ending="keep") == "done"
    meanwhile()
    lesson.session = lesson.server.teacher.resume_kept(lesson.session)
    lesson.console.close()
    lesson.console = Console(lesson.server.teacher, f"/sockets/console/{lesson.session.id}/")
    back = [lesson.join(child.student) for child in children]
    lesson.console.command("start")  # unless the whole class is back, and it has started by itself
    lesson.console.until(lambda console: console.view["status"] == "playing")
    return back


def test_one_table_stays_paused_through_a_pause_of_everyone_until_the_class_finishes(server):
    with Lesson(server, students=4, table_size=2) as lesson:
        paused, _, other, _ = lesson.seat()
        assert lesson.console.command("pause_table", table=paused.table_id, paused=True) == "done"
        sees(paused, "table_paused")
        assert (paused.move("draw"), paused.you["clock"]) == ("paused", None)
        other.play_word()

        lesson.console.command("pause")
        sees(paused, "paused")
        sees(other, "paused")
        lesson.console.command("resume")
        sees(other, None)
        sees(paused, "table_paused")

        lesson.console.command("finish", ending="after_deal")
        sees(paused, None)


def test_another_sessions_table_and_student_are_out_of_reach(server):
    with Lesson(server, students=2) as lesson, Lesson(server, students=2) as next_door:
        (own, _), (stranger, _) = lesson.seat(), next_door.seat()
        command = lesson.console.command
        assert [
            command("pause_table", table=stranger.table_id, paused=True),
            command("move_student", student=own.student, leaving=own.table_id, to=stranger.table_id),
            command("move_student", student=stranger.student, leaving=None, to=own.table_id),
        ] == ["no_such_thing"] * 3
        assert command("move_student", student=own.student, leaving=own.table_id, to=None) == "done"


def test_a_moved_student_leaves_a_table_that_plays_on_and_can_come_back(server):
    with Lesson(server, students=6, table_size=3, pace=NO_CLOCK) as lesson:
        mover, stayer, _, host, *_ = lesson.seat()
        home, hand = mover.table_id, mover.you["play"]["hand"]
        stale = mover.frame("draw")
        move(lesson, mover, host.table_id)
        assert mover.table["seats"] == ["playing", "playing", "playing", "waiting"]
        assert mover.exchange(stale) == "not_seated"
        stayer.until(lambda child: child.table["seats"][0] == "closed" and child.table["play"]["writer"] is None)
        word = stayer.play_word()

        move(lesson, mover, home)
        assert (mover.table["seats"], mover.story, mover.you["play"]["hand"]) == (["playing"] * 3, [word], hand)
        host.until(lambda child: child.table["seats"] == ["playing", "playing", "playing", "closed"])


def test_a_move_to_a_new_table_sent_twice_opens_one_table(server):
    with Lesson(server, students=4) as lesson:
        first, second, *_ = lesson.seat()
        command = {"student": first.student, "leaving": first.table_id, "to": None}
        assert [lesson.console.command("move_student", **command) for _ in range(2)] == ["done", "already_done"]
        sees(first, "too_few")
        move(lesson, second, first.table_id)
        assert (second.table["seats"], second.latest["room"]["place"]["number"]) == (["playing"] * 2, 2)


def test_a_table_holds_eight_and_a_closed_seat_is_not_one_of_them(server):
    with Lesson(server, students=8, table_size=8) as lesson:
        children = lesson.seat()
        full = children[0].table_id
        server.teacher.submit(f"/classrooms/{lesson.classroom}/students/import/", names="Zara Late", confirm="")
        lesson.console.until(lambda console: len(console.view["students"]) == 9)
        [late] = {line["id"] for line in lesson.console.view["students"]} - set(lesson.roster)
        lesson.children.append(ninth := Child(server, lesson.session, late))
        assert lesson.console.command("move_student", student=late, leaving=None, to=full) == "table_full"

        assert lesson.console.command("move_student", student=late, leaving=None, to=None) == "done"
        move(lesson, children[0], ninth.until(lambda child: child.table_id))
        move(lesson, ninth, full)
        assert ninth.table["seats"] == ["closed", *["playing"] * 7, "waiting"]


def test_the_reports_add_up_both_seats(server):
    with Lesson(server, students=4, pace=NO_CLOCK) as lesson:
        mover, partner, *_ = lesson.seat()
        words = [mover.play_word()]
        move(lesson, mover, None)
        move(lesson, partner, mover.table_id)
        sees(mover, None)
        words.append(mover.play_word())
        lesson.console.command("finish", ending="now")
        get = server.teacher.http.get
        expected = [{"student": mover.student, "first_try": word, "final": word} for word in words]
        eventually(lambda: get(f"/sessions/{lesson.session.id}/records.json").json()["words"] == expected)
        page = get(f"/students/{mover.student}/progress/").text
        assert all(f">{word}<" in page for word in words)


def test_a_kept_game_goes_on_unpaused_and_its_lone_child_joins_another_table(server):
    with Lesson(server, students=4, table_size=2, pace=NO_CLOCK) as lesson:
        alone, absent, opener, other = lesson.seat()
        word = opener.play_word()
        lesson.console.command("pause_table", table=opener.table_id, paused=True)
        alone, opener, other = another_day(lesson, [alone, opener, other])
        sees(opener, None)
        sees(alone, "too_few")

        move(lesson, alone, opener.table_id)
        assert (alone.story, alone.table["seats"]) == ([word], ["playing", "playing", "waiting"])
        late = lesson.join(absent.student)
        late.until(lambda child: child.table["seats"] == ["closed", "playing"])


def test_a_kept_game_goes_on_with_its_own_target_words_and_without_those_who_left_the_class(server):
    teacher = server.teacher
    elsewhere = teacher.create_classroom("Room 14", ["Zara Late"])
    with Lesson(server, students=4, pace=NO_CLOCK, target_words="lava") as lesson:
        moved, archived, *staying = lesson.seat()
        word, names = moved.play_word(), moved.latest["room"]["place"]["names"]

        def meanwhile():
            teacher.submit(f"/students/{moved.student}/move/", classroom=elsewhere)
            teacher.http.post(
                f"/students/{archived.student}/archive/", headers={"X-CSRFToken": teacher.http.cookies["csrftoken"]}
            )
            other = teacher.open_session(lesson.classroom, "story", order="open", target_words="comet")
            with closing(Console(teacher, f"/sockets/console/{other.id}/")) as console:
                assert console.command("finish", ending="now") == "done"

        child, _ = another_day(lesson, staying, meanwhile)
        sees(child, None)
        assert {line["id"] for line in lesson.console.view["students"]} == {each.student for each in staying}
        room = child.latest["room"]
        assert (child.story, room["place"]["names"], room["teaching"]["target_words"]) == ([word], names, ["lava"])
        assert child.table["seats"] == ["closed", "closed", "playing", "playing"]
        next_word = child.play_word()
        assert child.story == [word, next_word]
