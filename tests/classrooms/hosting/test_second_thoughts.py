"""What the teacher changes in the middle of a session reaches its tables at once."""

from tests.support.sockets import Lesson


def test_ideas_are_turned_off_and_on_again(server):
    with Lesson(server, students=2) as lesson:
        child, _ = lesson.seat()
        for offered in (False, True):
            assert lesson.console.command("set_ideas", offered=offered) == "done"
            child.until(lambda child, offered=offered: (child.you["play"].get("ideas") is not None) == offered)
            lesson.console.until(lambda console, offered=offered: console.view["ideas"] == offered)


def test_a_word_blocked_later_leaves_a_finale_that_is_showing(server):
    with Lesson(server, students=4, table_size=2) as lesson:
        writer, partner, other, _ = lesson.seat()
        word = writer.play_word()
        partner.until(lambda child: child.story)
        # The other table, still in its hand, keeps the session open.
        assert lesson.console.command("finish", ending="after_deal") == "done"
        lesson.console.command("sit_out", student=partner.student, out=True)
        writer.until(lambda child: word in str(child.table["finale"]).lower())
        settings = {"name": "Room 12", "time_zone": "UTC", "blocked_words": word}
        server.teacher.submit(f"/classrooms/{lesson.classroom}/settings/", **settings)
        writer.until(lambda child: word not in str(child.table["finale"]).lower())
        assert writer.table["finale"]["celebration"]["highlights"] == []
        assert other.table["finale"] is None


def test_an_idea_blocked_later_leaves_the_panel(server):
    with Lesson(server, students=2, pace=10) as lesson:
        child, _ = lesson.seat()
        card = child.letter()
        assert child.move("ask_ideas", card=card) == "moved"
        blocked = child.you["play"]["ideas"][card]["offered"][0]
        settings = {"name": "Room 12", "time_zone": "UTC", "blocked_words": blocked["word"]}
        server.teacher.submit(f"/classrooms/{lesson.classroom}/settings/", **settings)
        child.until(lambda child: blocked not in child.you["play"]["ideas"][card]["offered"])
