"""The teacher's hand on a running lesson."""

from tests.support.sockets import Child, Console, Lesson


def test_tables_form_by_themselves_once_everyone_is_in(server):
    with Lesson(server, students=7) as lesson:
        lesson.seat()
        tables = lesson.console.until(lambda console: len(console.view["tables"]) == 2 and console.view["tables"])
        assert [len(table["students"]) for table in tables] == [4, 3]
        assert sorted(tables[0]["students"] + tables[1]["students"]) == sorted(lesson.roster)


def test_one_student_is_too_few_to_start(server):
    with Lesson(server) as lesson:
        lesson.join(lesson.roster[0])
        assert lesson.console.command("start") == "not_now"


def test_both_04_a_late_arrival_waits_for_the_next_hand(server):
    with Lesson(server) as lesson:
        lesson.seat(2)
        late = lesson.join(lesson.roster[2])
        late.until(lambda child: child.table["seats"] == ["playing", "playing", "waiting"])
        assert late.move("draw") == "not_playing"


def test_both_03_pausing_freezes_the_clocks_and_the_bell(server):
    with Lesson(server) as lesson:
        opener, other, _ = lesson.seat()
        clock, bell = opener.you["clock"], lesson.console.until(lambda console: console.view["bell"])
        assert lesson.console.command("pause") == "done"
        opener.until(lambda child: child.table["frozen"] == "paused" and child.you["clock"] is None)
        assert other.move("draw") == "paused"

        assert lesson.console.command("resume") == "done"
        fresh = opener.until(lambda child: child.you["clock"])
        assert fresh["start"] > clock["start"]
        assert fresh["end"] - fresh["start"] == 30_000
        lesson.console.until(lambda console: console.view["bell"] > bell)


def test_added_time_sent_twice_is_added_once(server):
    with Lesson(server) as lesson:
        lesson.seat()
        bell = lesson.console.until(lambda console: console.view["bell"])
        assert [lesson.console.command("add_time", minutes=5, bell=bell) for _ in range(2)] == ["done", "already_done"]
        lesson.console.until(lambda console: console.view["bell"] == bell + 300_000)


def test_both_03_the_teacher_skips_a_player(server):
    with Lesson(server) as lesson:
        opener, other, _ = lesson.seat()
        skip = {"type": "skip", "step": opener.table["step"], "seat": 0}
        assert lesson.console.command("at_table", table=opener.table_id, move=skip) == "done"
        other.until(lambda child: child.table["play"]["writer"] is None)
        assert lesson.console.command("at_table", table=opener.table_id, move=skip) == "too_late"


def test_moving_a_table_on_sent_twice_frees_the_floor_and_does_not_end_the_story(server):
    with Lesson(server) as lesson:
        opener, second, _ = lesson.seat()
        word = opener.play_word()
        second.until(lambda child: child.story)
        assert second.move("take_floor", card=second.letter()) == "moved"
        move_on = {"type": "at_table", "table": opener.table_id, "move": {"type": "skip", "step": opener.table["step"]}}
        for _ in range(2):
            assert lesson.console.exchange({"type": "command", "id": "resent", "command": move_on}) == "done"
        assert [word, opener.play_word()] == opener.story


def test_both_05_the_teacher_settles_a_vote(server):
    with Lesson(server, objections=True) as lesson:
        opener, objector, _ = lesson.seat()
        word = opener.play_word()
        objector.move("object", about=objector.until(lambda child: child.you["play"]["can_object"]))
        lesson.console.until(lambda console: [t for t in console.view["tables"] if t["view"]["table"]["vote"]])
        assert lesson.console.view["tables"][0]["view"]["table"]["vote"]["text"] == word

        settle = {"type": "settle", "step": objector.table["step"], "stands": False}
        assert lesson.console.command("at_table", table=opener.table_id, move=settle) == "done"
        objector.until(lambda child: child.table["phase"] == "writing" and child.story == [])


def test_both_04_a_student_who_sat_out_is_let_back_in(server):
    with Lesson(server) as lesson:
        child = lesson.seat()[1]
        hand = child.you["play"]["hand"]
        lesson.console.command("sit_out", student=child.student, out=True)
        child.until(lambda child: child.standing == "sat_out")
        assert child.move("draw") == "not_playing"
        lesson.console.command("sit_out", student=child.student, out=False)
        child.until(lambda child: child.standing == "seated")
        assert child.move("draw") == "moved"
        assert child.you["play"]["hand"][:5] == hand


def test_both_07_finishing_at_once_gives_every_table_its_finale(server):
    with Lesson(server, students=4, table_size=2) as lesson:
        children = lesson.seat()
        assert lesson.console.command("finish", ending="now") == "done"
        for child in children:
            child.until(lambda child: child.standing == "ended" and child.table["finale"]["reason"] == "teacher")


def test_both_07_finishing_after_the_hand_closes_the_session_when_it_ends(server):
    with Lesson(server) as lesson:
        opener = lesson.seat()[0]
        assert lesson.console.command("finish", ending="after_deal") == "done"
        word = opener.play_word()
        for phase in ("recall", "results", "over"):
            move_on = {"type": "skip", "step": opener.table["step"]}
            assert lesson.console.command("at_table", table=opener.table_id, move=move_on) == "done"
            opener.until(lambda child, phase=phase: child.table["phase"] == phase)
        assert opener.story == [word]
        lesson.console.until(lambda console: console.view["status"] == "closed")


def test_both_07_a_kept_game_goes_on_another_day_without_its_absentee(server):
    with Lesson(server) as lesson:
        opener, second, _ = lesson.seat()
        word = opener.play_word()
        hand = second.you["play"]["hand"]
        assert lesson.console.command("finish", ending="keep") == "done"
        second.until(lambda child: child.standing == "kept")

        lesson.session = server.teacher.resume_kept(lesson.session)
        lesson.console.close()
        lesson.console = Console(server.teacher, f"/sockets/console/{lesson.session.id}/")
        lesson.children += [Child(server, lesson.session, child.student) for child in (opener, second)]
        assert lesson.console.command("start") == "done"

        back = lesson.children[-1]
        back.until(lambda child: child.table["frozen"] is None)
        assert (back.story, back.you["play"]["hand"]) == ([word], hand)
        assert back.table["seats"] == ["playing", "playing", "away"]
        second.until(lambda child: child.latest["room"]["place"] is None)
        assert second.move("draw") == "not_seated"
