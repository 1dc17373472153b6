from tests.support.sockets import Lesson


def test_the_table_plays_on_without_a_removed_student_who_comes_back_to_the_same_seat(server):
    with Lesson(server, students=3) as lesson:
        first, second, removed = lesson.seat()
        place = removed.table_id, removed.you["seat"]
        assert lesson.console.command("remove", student=removed.student) == "done"
        removed.until(lambda child: child.standing == "removed")
        lesson.console.until(lambda console: console.view["door"]["removed"] == [removed.student])
        assert removed.move("draw") == "not_seated"
        first.until(lambda child: child.table["seats"][place[1]] == "away")
        word = first.play_word()
        second.until(lambda child: word in child.story)

        assert lesson.console.command("readmit", student=removed.student) == "done"
        removed.until(lambda child: child.standing == "seated" and word in child.story)
        assert (removed.table_id, removed.you["seat"]) == place
        first.until(lambda child: child.table["seats"][place[1]] != "away")
        assert lesson.console.command("readmit", student=removed.student) == "no_such_thing"
