"""Practice and computer players, through real sockets. The clocks are short, so the computers think quickly."""

import json
import secrets

import pytest

from tests.support.processes import eventually
from tests.support.servers import NO_WAITS, running_server
from tests.support.sockets import Lesson

NO_CLOCK = 0


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    timings = NO_WAITS | {"word": 600, "read": 10, "verdict": 10, "heartbeat": 400, "partner_wait": 300}
    with running_server(tmp_path_factory.mktemp("computers"), timings=timings) as running:
        yield running


def practice(child, wanted=True):
    answer = child.exchange({"type": "practice", "id": secrets.token_hex(6), "wanted": wanted})
    if answer == "done":
        child.until(lambda child: is_practicing(child) if wanted else child.standing == "lobby")
    return answer


def is_practicing(child):
    place = child.latest["room"]["place"]
    return bool(place and place["practice"] and place["table"] == child.table_id and not child.table["frozen"])


def computers(child):
    place = child.latest["room"]["place"]
    return [place["names"][seat] for seat in place["computers"] if child.table["seats"][seat] != "closed"]


def play_a_hand(child):
    """Taking turns, and recalling every card."""
    story = []
    while child.until(lambda child: child.you["awaited"] and child.table["phase"]) != "results":
        if child.table["phase"] == "writing":
            child.play_word()
        else:
            tables = (frame["table"] for frame in child.frames if frame["type"] == "table")
            story = story or [table for table in tables if table["phase"] != "recall"][-1]["play"]["story"]
            turned = child.table["play"]["turned"]
            child.move("recall", text=story[turned].get("word", "."))
    return child.table["play"]["story"]


def test_a_practice_hand_has_no_clock_survives_a_reload_and_leaves_no_record(server):
    with Lesson(server, 3) as lesson:
        child = lesson.join(lesson.roster[0])
        assert practice(child) == "done"
        assert (computers(child), child.you["play"]["hand"], child.you["clock"]) == (["Beep"], "SFP", None)
        child.play_word()
        child.close()
        child.connect()
        child.until(lambda child: child.story[0] == "tiger")
        assert [card["seat"] for card in play_a_hand(child)] == [0, 1] * 3

        assert practice(child, wanted=False) == "done"
        assert lesson.console.view["tables"] == []
        assert lesson.console.command("finish", ending="now") == "done"
        assert "tiger" not in server.teacher.http.get(f"/sessions/{lesson.session.id}/records.json").text
        assert practice(child) == "not_now"


def test_practice_is_screened_and_gives_way_to_the_real_game(server):
    with Lesson(server, 3, game="wes-x-can") as lesson:
        child, other = (lesson.join(student) for student in lesson.roster[:2])
        practice(child)
        child.move("choose_level", level=1)
        child.until(lambda child: child.table["phase"] == "thinking")
        assert "".join(slot["card"] for slot in child.table["play"]["slots"]) == "MSRNTCKYL"
        child.move("give_name", text="Mister Suiside")
        child.move("give_name", text="Mister Sh1t")
        assert child.you["play"]["returned"]["reason"] == "unsuitable"
        [line] = lesson.console.until(lambda console: console.view["harm_flags"] and console.view["practices"])
        [flag], [notice] = lesson.console.view["harm_flags"], line["view"]["notices"]
        assert (flag["student"], flag["where"]) == (child.student, "as a name during practice")

        stale = child.frame("pass")
        assert lesson.console.command("start") == "done"
        other.until(lambda other: other.table_id)
        child.until(lambda child: child.table_id == other.table_id)
        assert (computers(child), child.exchange(stale), practice(child)) == ([], "not_seated", "not_now")

        dismiss = {"type": "dismiss", "notice": notice["seq"]}
        assert lesson.console.command("at_table", table=line["id"], move=dismiss) == "done"
        lesson.console.until(lambda console: not console.view["practices"])
        lesson.console.command("finish", ending="now")
        assert "Mister Suiside" in server.teacher.http.get(f"/classrooms/{lesson.classroom}/").text


def test_a_lone_student_plays_with_a_computer_that_is_labeled_and_never_counted(server):
    with Lesson(server, 3, order="turns", computers="alone", pace=NO_CLOCK) as lesson:
        [child] = lesson.seat(1)
        assert computers(child) == ["Beep"]
        child.play_word()
        while not any(card["seat"] == 1 and "word" in card for card in child.table["play"]["story"]):
            child.until(lambda child: child.you["awaited"])
            child.play_word()
        own = [card["word"] for card in child.table["play"]["story"] if card["seat"] == 0]
        lesson.console.command("finish", ending="now")

        report = f"/sessions/{lesson.session.id}/report/"
        eventually(lambda: "Beep (computer)" in server.teacher.http.get(report).text)
        records = json.loads(server.teacher.http.get(f"/sessions/{lesson.session.id}/records.json").text)
        assert [word["final"] for word in records["words"]] == own


def test_computers_fill_a_table_give_way_to_students_and_obey_the_teacher(server):
    with Lesson(server, 3, computers="fill", table_size=4, pace=NO_CLOCK, game="wes-x-can") as lesson:
        child, _ = lesson.seat(2)
        assert computers(child) == ["Beep", "Gizmo"]
        lesson.join(lesson.roster[2])
        child.until(lambda child: computers(child) == ["Beep"])

        def choose(count):
            return lesson.console.command("set_computers", table=child.table_id, count=count)

        assert [choose(6), choose(3), choose(3)] == ["table_full", "done", "done"]
        child.until(lambda child: computers(child) == ["Beep", "Gizmo", "Sprocket"])
        assert choose(0) == "done"
        child.until(lambda child: computers(child) == [])


def test_a_student_left_alone_gets_a_computer_until_the_partner_is_back(server):
    with Lesson(server, 2, game="wes-x-can", computers="alone", pace=NO_CLOCK) as lesson:
        child, partner = lesson.seat()
        lesson.console.command("sit_out", student=partner.student, out=True)
        child.until(lambda child: computers(child) == ["Beep"] and not child.table["frozen"])
        lesson.console.command("sit_out", student=partner.student, out=False)
        child.until(lambda child: computers(child) == [])
