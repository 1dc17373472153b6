"""What reaches the projector and the summary, from real logs and records."""

import re
from datetime import timedelta
from html import unescape

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from msgspec.structs import replace

from classrooms.analytics.corrections import correct, undo_correction
from classrooms.analytics.projection import project_table
from classrooms.hosting.sessions import resume_kept
from classrooms.models import CelebrityAnswer, Claim, ClassSession, Correction, HarmFlag, StoryApproval, StoryWord
from classrooms.reports.projector.awards import share_awards
from classrooms.signin import passes
from games.rules.moves import Dismiss, Flag
from games.rules.story.events import CardAsked
from games.rules.wes_x_can.events import BidAccepted
from games.rules.wes_x_can.moves import Explain
from tests.support.records import MONDAY, School, robot_game, write
from tests.support.tables import story_table, wes_table
from tests.support.worked_games import bid, worked_hand, worked_rounds

Ruling = Correction.Ruling
STORY = ["Fred was running.", "Zebras glimmer blorfy the…"]
WORDS = re.compile("fred|running|zebras|glimmer|blorfy", re.IGNORECASE)


class Lesson:
    """One table of a session that everyone joined."""

    def __init__(self, client, school, entries, game, **fields):
        self.client, self.school = client, school
        self.session = school.session(game, **{"bell": MONDAY, "ending": "now", **fields})
        for student in school.students:
            self.session.claims.create(student=student, status="admitted", token_hash=f"{self.session} {student.pk}")
        self.table = school.table(self.session)
        self.play(entries)

    def play(self, entries):
        write(self.table, entries)
        project_table(self.table.pk)

    def get(self, page):
        response = self.client.get(f"/sessions/{self.session.pk}/{page}")
        assert response.status_code == 200
        return unescape(response.text)

    def frame(self):
        return self.client.get(f"/sessions/{self.session.pk}/projector.json").json()

    def stories(self):
        return [story["sentences"] for story in self.frame()["stories"]]

    def buttons(self):
        """What each story's button would send."""
        found = re.findall(r'name="story" value="(.+?)".*?name="ok" value="(.*?)"', self.get("stories/"), re.DOTALL)
        return [{"story": story, "ok": digest} for story, digest in found]

    def press(self, button=None):
        return self.client.post(f"/sessions/{self.session.pk}/stories/", button or self.buttons()[0]).text

    def rule(self, seq, ruling):
        correct(self.table.pk, seq, ruling)
        project_table(self.table.pk)


@pytest.fixture
def lesson(db, client):
    school = School()
    client.force_login(school.teacher)
    return lambda entries, game="story", **fields: Lesson(client, school, entries, game, **fields)


def seq_of(word):
    return StoryWord.objects.get(final=word).seq


def before(entries, kind):
    """How many entries come before the first that holds this kind of event."""
    return next(place for place, entry in enumerate(entries) if any(type(event) is kind for event in entry.events))


def test_the_lobby_lists_who_was_let_in_and_nobody_else(lesson):
    lobby = lesson([], status="lobby", code="BCDFGH")
    Claim.objects.filter(student__first_name="Omar").update(status="waiting")
    assert lobby.frame() == {"type": "lobby", "joined": ["Maya", "Lucia"]}
    assert "BCD FGH" in lobby.get("projector/")


def test_play_shows_counts_and_seats_but_no_word_even_after_an_ok(lesson):
    playing = lesson(worked_hand().log, status="playing", ending="", prompt="A day at sea")
    Claim.objects.filter(student__first_name="Omar").update(sat_out=True)
    playing.press()
    frame = playing.frame()
    assert frame.pop("now")
    assert frame == {
        "type": "playing",
        "bell": MONDAY.timestamp() * 1000,
        "paused_at": None,
        "finishing": False,
        "prompt": "A day at sea",
        "tables": [{"number": 1, "students": ["Maya", "Omar", "Lucia"], "award": ""}],
        "arriving": [],
        "totals": [{"of": "words", "count": 7}, {"of": "sentences", "count": 2}, {"of": "stories", "count": 1}],
    }


def test_a_story_reaches_the_finale_only_while_it_is_okd(lesson):
    over = lesson(worked_hand().log)
    assert not WORDS.search(over.get("projector.json") + over.get("projector/"))
    over.press()
    call_command("rebuild_analytics")
    frame = over.frame()
    assert frame.pop("totals")
    assert frame == {
        "type": "finale",
        "behind": False,
        "kept": False,
        "tables": [{"number": 1, "students": ["Maya", "Omar", "Lucia"], "award": "long_words"}],
        "names": [],
        "stories": [
            {"key": f"{over.table.pk}-1", "table": 1, "sentences": STORY, "authors": ["Lucia", "Maya", "Omar"]}
        ],
    }
    over.press()
    assert over.stories() == []


def test_an_ok_covers_only_the_text_that_was_seen(lesson):
    over = lesson(worked_hand().log)
    [stale], zebras = over.buttons(), seq_of("Zebras")
    over.press()
    correct(over.table.pk, zebras, Ruling.TAKEN_BACK)
    assert (over.stories(), over.frame()["behind"]) == ([], True), "without waiting for Celery"
    assert "This page updates by itself" in over.get("summary/")
    project_table(over.table.pk)
    assert "Changed since your OK" in over.get("summary/")
    assert "It has just changed" in over.press(stale)
    assert over.stories() == []
    over.press()
    assert over.stories() == [["Fred was running.", "Glimmer blorfy the…"]]
    undo_correction(over.table.pk, zebras)
    project_table(over.table.pk)
    assert over.stories() == []


def test_a_kept_story_stays_hidden_until_another_day_has_recalled_it(lesson):
    seen = lesson(worked_hand().log)
    [button] = seen.buttons()
    entries = worked_hand().log
    cut = before(entries, CardAsked) + 1
    kept = lesson(entries[:cut], ending="keep")
    kept.press({**button, "story": f"{kept.table.pk}-1"})
    assert not StoryApproval.objects.exists()
    assert kept.frame()["kept"]
    assert not WORDS.search(kept.get("projector.json") + kept.get("summary/"))

    kept.session = resume_kept(kept.session)
    assert kept.buttons() == []
    today = round((kept.session.opened_at + timedelta(minutes=1)).timestamp() * 1000)
    kept.play([replace(entry, at=today) for entry in entries[cut:]])
    kept.press()
    ClassSession.objects.update(status="closed")
    assert kept.stories() == [STORY]


def test_a_story_cut_short_for_good_can_be_okd_and_gets_its_capitals(lesson):
    table = story_table("T", "IAAAA", "SBBCC", "EEEEE")
    for seat, word in [(0, "then"), (0, "i"), (1, "swam")]:
        table.say(seat, word)
    over = lesson(table.log)
    over.press()
    assert over.stories() == [["Then I swam…"]]


def test_the_finale_has_only_names_that_won_in_their_right_spelling(lesson):
    over = lesson(worked_rounds().log, "wes-x-can")
    assert over.frame()["names"] == [{"name": "Julius Caesar", "letters": "LSCR", "author": "Omar"}]
    assert not re.search("Ceasar|Messi|Pikachu|Zorblax", over.get("projector.json"))
    correct(over.table.pk, CelebrityAnswer.objects.get(typed="Julius Ceasar").seq, Ruling.TAKEN_BACK)
    assert over.frame()["names"] == []
    project_table(over.table.pk)
    assert over.frame()["names"] == []


def test_a_round_under_way_is_on_neither_screen(lesson):
    entries = worked_rounds().log
    kept = lesson(entries[: before(entries, BidAccepted)], "wes-x-can", ending="keep")
    assert not re.search("Julius|Messi|Zorblax", kept.get("projector.json") + kept.get("summary/"))


def test_an_unlisted_winner_waits_for_the_teachers_yes(lesson, client):
    table = wes_table("BMLSCR", 2, 2, 2)
    table.think({2: "Bram Zorblax"})
    bid(table, {2: 2})
    table.move(2, Explain("music"))
    table.wait_for("results")
    over = lesson(table.log, "wes-x-can")
    assert over.frame()["names"] == []
    assert "1 name waits" in over.get("summary/")
    assert "Lucia" not in over.get("summary/")
    over.rule(CelebrityAnswer.objects.get().seq, Ruling.CELEBRITY)
    assert [name["name"] for name in over.frame()["names"]] == ["Bram Zorblax"]
    assert "No name waits" in over.get("summary/")


def flagged_story():
    table = story_table("F", "AAAAA", "BBCCD", "EEEEE")
    word = table.say(0, "fish").seq
    return table, word, [table.move(seat, Flag(word)).seq for seat in (1, 2)]


def unfolded(page):
    return re.sub("<details.*?</details>", "", page, flags=re.DOTALL)


def test_a_flagged_word_shows_only_on_a_click_until_it_is_answered(lesson):
    table, word, notices = flagged_story()
    table.host(Dismiss(notices[0]))
    over = lesson(table.log)
    assert "Flagged by a student (1)" in over.get("summary/")
    assert "Fish" in over.get("summary/")
    assert "fish" not in unfolded(over.get("summary/")).lower()
    over.play([table.host(Dismiss(notices[1]))])
    assert "No flag is open" in over.get("summary/")
    assert "Fish" in unfolded(over.get("summary/"))
    HarmFlag.objects.create(session=over.session, seat=over.table.seats.first(), seq=word, kind="word")
    assert "For you alone (1)" in over.get("summary/")
    assert "fish" not in unfolded(over.get("summary/")).lower()


def test_a_substitute_oks_stories_and_sees_no_flag(lesson, client):
    over = lesson(flagged_story()[0].log)
    classroom = over.school.classroom
    passes.issue(classroom, over.school.teacher, passes.today_in(classroom))
    classroom.passes.update(first_used_at=MONDAY)
    client.logout()
    browser = client.session
    browser[passes.SESSION_KEY] = classroom.passes.get().code_hash
    browser.save()
    over.press()
    assert over.stories() == [["Fish…"]]
    assert not re.search("Flagged by|Full report", over.get("summary/"))


@pytest.mark.parametrize("game", ["story", "wes-x-can"])
def test_queries_do_not_grow_with_the_tables(lesson, game, django_assert_num_queries):
    over = lesson(robot_game(game), game)
    with CaptureQueriesContext(connection) as one_table:
        over.get("summary/"), over.frame()
    count = len(one_table)
    for _ in range(2):
        over.table = over.school.table(over.session)
        over.play(robot_game(game))
    with django_assert_num_queries(count):
        over.get("summary/")
        assert len({table["award"] for table in over.frame()["tables"]}) == 3


def test_a_page_that_has_not_changed_is_not_sent_again(lesson, client):
    playing = lesson(worked_hand().log, status="playing", ending="")
    [again] = re.findall('hx-get="(.+?)"', playing.get("stories/"))
    assert client.get(again).status_code == 204
    playing.press()
    assert client.get(again).status_code == 200


def test_the_weakest_table_is_praised_for_what_it_did_best():
    strengths = {1: {"a": 9, "b": 9, "c": 0}, 2: {"a": 1, "b": 3, "c": 0}, 3: {"a": 0, "b": 1, "c": 0}}
    assert share_awards(strengths) == {1: "a", 2: "b", 3: "b"}
