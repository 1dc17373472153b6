"""Every correction is made as the dialog makes it, on the worked games."""

from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client

from classrooms.analytics.projection import project_table
from classrooms.models import CelebrityAnswer, Correction, RecallAttempt, StoryWord, Teacher
from classrooms.reports.history import read_history
from classrooms.reports.vocabulary import read_vocabulary
from games.live.models import LogRow
from games.rules.story.moves import KeepMine
from tests.support.records import MONDAY, School, all_records, counts_of, listed, write
from tests.support.tables import story_table
from tests.support.worked_games import worked_hand, worked_rounds

pytestmark = pytest.mark.django_db


class Desk:
    def __init__(self, log):
        self.school = School()
        self.table = self.school.record(log)
        self.client = Client()
        self.client.force_login(self.school.teacher)

    def send(self, record, action, intended=""):
        posted = {"record": f"{record.table_id}:{record.seq}", "intended": intended}
        answer = self.client.post(
            f"/sessions/{record.session_id}/report/{action}/", posted, headers={"Accept": "application/json"}
        )
        project_table(record.table_id)
        return answer

    def dialog(self, record):
        address = f"/classrooms/{self.school.classroom.pk}/corrections/"
        return self.client.get(address, {"record": f"{record.table_id}:{record.seq}"})

    def counts(self, seat=0):
        return counts_of(self.table)[seat]

    def vocabulary(self):
        student = self.school.students[0].pk
        return read_vocabulary(read_history(self.school.classroom, student), student)

    def page(self, name="report"):
        return self.client.get(f"/sessions/{self.table.session_id}/{name}/").text


def word(first_try):
    return StoryWord.objects.get(first_try=first_try)


def answer(seat, typed):
    return RecallAttempt.objects.get(seat__number=seat, typed=typed)


def desk_after(*steps):
    table = story_table(steps[0][0].upper(), "AWHTE", "VBCDE")
    for step in steps:
        table.say(0, step) if isinstance(step, str) else table.move(0, step)
    return Desk(table.log)


@pytest.mark.parametrize(
    ("steps", "intended", "first_try", "pattern", "lemmas"),
    [
        (["runing", KeepMine()], "running", (0, 1), "doubling", ["run"]),
        (["Runing", KeepMine()], "running", (0, 1), "doubling", ["run"]),  # it had passed for invented
        (["runing"], "running", (0, 1), "doubling", []),  # never played
        (["form"], "from", (1, 1), "letter_order", ["from"]),  # it was a dictionary word all the same
        (["runing", "red"], "running", (0, 1), "doubling", ["red"]),  # given up for another word
        (["hoping"], "hopping", (1, 1), "doubling", ["hop"]),
        (["dizert", "desert"], "dessert", (0, 1), "doubling", ["dessert"]),  # the wrong suggestion
    ],
)
def test_an_intended_word_reaches_every_measure_and_can_be_undone(steps, intended, first_try, pattern, lemmas):
    desk = desk_after(*steps)
    before = all_records()

    assert desk.send(word(steps[0]), "intended", f" {intended} ").status_code == 200
    assert (desk.counts()["first_try"], desk.counts()[f"pattern_{pattern}"]) == (first_try, (1, 1))
    assert list(desk.vocabulary().bands) == lemmas
    assert [(each.word, each.tries) for each in desk.vocabulary().to_practice] == [(intended, steps[:1])]
    assert desk.page().count(f"meant “{intended}”") == 2  # where it shows, and in the list

    desk.send(word(steps[0]), "undo_intended")
    assert all_records() == before


@pytest.mark.parametrize("ruling", ["name", "invented"])
@pytest.mark.parametrize("steps", [["runing", KeepMine()], ["runing", "running"], ["ruby"], ["runing"]])
def test_a_name_or_invented_word_leaves_spelling_and_vocabulary(steps, ruling):
    desk = desk_after(*steps)
    before = desk.counts()
    desk.send(word(steps[0]), ruling)

    assert "first_try" in before
    assert {key: count for key, count in desk.counts().items() if key != "invented"} == {
        key: before[key] for key in ("played", "prompted", "share") if key in before
    }
    assert (desk.vocabulary().bands, desk.vocabulary().to_practice) == ({}, [])


def test_the_kind_of_a_word_changes_in_the_others_recall_of_it():
    desk = Desk(worked_hand().log)
    desk.send(word("glimmer"), "name")
    desk.send(word("blorfy"), "intended", "blurry")

    assert (desk.counts(0)["recall"], desk.counts(0)["recall_content"]) == ((2, 4), (1, 2))  # one out, and one in
    assert (desk.counts(1)["recall"], desk.counts(1)["recall_content"]) == ((3, 4), (1, 2))
    assert set(listed(RecallAttempt, "kind", word="glimmer")) == {("name",)}


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ("  ", "Type the word that was meant."),
        ("two words", "Type one word"),
        ("a" * 5000, "Type one word"),
        ("<b>\0", "Type one word"),
        ("Blorfy", "That is what the student typed."),
        ("blury", "The dictionary does not know that word."),
    ],
)
def test_an_intended_word_is_checked(typed, error):
    refused = Desk(worked_hand().log).send(word("blorfy"), "intended", typed)

    assert (refused.status_code, error in refused.json()["error"]) == (400, True)
    assert not Correction.objects.exists()


def test_an_answer_is_overruled_either_way_for_that_child_alone():
    desk = Desk(worked_hand().log)
    before, log = all_records(), list(LogRow.objects.values_list())
    desk.send(answer(0, "shine"), "recalled")
    desk.send(answer(2, "Fred"), "missed")

    assert (desk.counts(0)["recall"], desk.counts(1)["recall"]) == ((3, 4), (3, 4))
    assert desk.counts(2)["recall_letter"] == (2, 5)
    assert desk.page("recall").count(">overruled<") == 2
    assert "Maya: counted as recalled for “glimmer”" in desk.page()
    assert list(LogRow.objects.values_list()) == log  # so no card or score has moved

    desk.send(answer(0, "shine"), "undo_recalled")
    desk.send(answer(2, "Fred"), "undo_missed")
    assert all_records() == before


def test_a_take_back_and_another_correction_do_not_erase_each_other():
    desk = Desk(worked_hand().log)
    wes = desk.school.record(worked_rounds().log, "wes-x-can")
    name = CelebrityAnswer.objects.get(table=wes, typed="Bram Zorblax")
    for record, ruling in ((word("glimmer"), "invented"), (word("glimmer"), "name"), (name, "celebrity")):
        desk.send(record, "taken_back")
        desk.send(record, ruling)
    assert listed(StoryWord, "status", first_try="glimmer") == [("taken_back",)]
    assert [made["note"] for made in desk.dialog(word("glimmer")).json()["made"]] == ["taken back", "marked as a name"]

    for record in (word("glimmer"), name):
        desk.send(record, "undo_taken_back")
    assert listed(StoryWord, "status", "kind", first_try="glimmer") == [("played", "name")]
    assert listed(CelebrityAnswer, "taken_back", "verdict", typed=name.typed) == [(False, "celebrity")]


def test_a_ruling_that_does_not_fit_is_refused():
    desk = Desk(worked_hand().log)
    passed, timed_out = (RecallAttempt.objects.filter(result=result)[0] for result in ("passed", "unanswered"))
    unfit = [
        *((word("Fred"), ruling) for ruling in ("recalled", "celebrity", "undo", "shout")),
        *((answer(0, "shine"), ruling) for ruling in ("name", "taken_back")),
        *((record, "recalled") for record in (passed, timed_out)),
        (word("shit"), "name"),
        (word("kitchin"), "taken_back"),
    ]

    assert {desk.send(*each).status_code for each in unfit} == {404}
    assert not Correction.objects.exists()


def test_the_dialog_offers_likely_words_and_a_coach_only_reads():
    desk = Desk(worked_hand().log)
    shown = desk.dialog(word("kitchin")).json()
    assert (shown["offers"][0], shown["author"]) == ("kitchen", "Maya")
    assert [choice["ruling"] for choice in shown["choices"]] == ["intended", "name", "invented"]
    assert [choice["ruling"] for choice in desk.dialog(answer(0, "shine")).json()["choices"]] == ["recalled"]

    desk.send(word("kitchin"), "intended", "kitchen")
    coach = Teacher.objects.create_user("coach@school.example")
    desk.school.classroom.colleagues.create(teacher=coach, role="coach")
    desk.client.force_login(coach)
    shown = desk.dialog(word("kitchin")).json()
    assert (shown["made"], shown["choices"]) == ([{"note": "meant “kitchen”", "undo": ""}], [])
    assert "The teacher’s corrections (1)" in desk.page()
    assert not any(text in desk.page() for text in ("Undo", "Leave this session out"))
    assert desk.send(word("kitchin"), "undo_intended").status_code == 404

    desk.school = School(email="outsider@school.example")
    desk.client.force_login(desk.school.teacher)
    assert desk.dialog(word("kitchin")).status_code == 404


def test_a_rebuild_gives_the_same_records_with_every_kind_of_correction_in_place():
    desk = Desk(worked_hand().log)
    desk.school.record(worked_rounds().log, "wes-x-can", MONDAY + timedelta(days=1))
    bram, tina = CelebrityAnswer.objects.filter(typed__endswith="Zorblax").order_by("seq")
    for correction in (
        (word("Zebras"), "name"),
        (word("elefant"), "invented"),
        (word("kitchin"), "intended", "kitchen"),
        (word("blorfy"), "intended", "blurry"),
        (word("blorfy"), "taken_back"),
        (answer(0, "shine"), "recalled"),
        (answer(1, "fred"), "missed"),
        (bram, "not_a_celebrity"),
        (tina, "celebrity"),
    ):
        desk.send(*correction)
    student = desk.school.students[1]
    desk.client.post(f"/students/{student.pk}/left-out/", {"session": desk.table.session_id})
    corrected = all_records()
    assert set(Correction.objects.values_list("ruling", flat=True)) == set(Correction.Ruling)

    StoryWord.objects.update(kind="", meant="", corrected="")
    RecallAttempt.objects.update(result="passed")
    call_command("rebuild_analytics", stdout=StringIO(), stderr=StringIO())
    assert all_records() == corrected
    assert [session.game for session in read_history(desk.school.classroom).of(student.pk)] == ["wes-x-can"]


@pytest.mark.parametrize("then", [KeepMine(), "running"], ids=["kept", "retyped"])
@pytest.mark.parametrize(("ruling", "intended"), [("intended", "running"), ("name", ""), ("invented", "")])
def test_a_corrected_attempt_stays_corrected_when_its_card_is_played(then, ruling, intended):
    table = story_table("R", "AWHTE", "VBCDE")
    table.say(0, "Runing")
    desk, so_far = Desk(table.log), len(table.log)
    desk.send(word("Runing"), ruling, intended)
    table.say(0, then) if isinstance(then, str) else table.move(0, then)
    write(desk.table, table.log[so_far:])
    project_table(desk.table.pk)

    counts, words = desk.counts(), desk.vocabulary()
    spelling = ((0, 1), (1, 1), ["running"]) if intended else (None, None, [])
    assert (counts.get("first_try"), counts.get("pattern_doubling"), [w.word for w in words.to_practice]) == spelling
    assert (counts["played"], list(words.bands)) == ((1, 1), ["run"] if intended or then == "running" else [])
    assert "Your corrections (1)" in desk.page()

    desk.send(StoryWord.objects.get(status="not_played"), f"undo_{ruling}")
    assert listed(StoryWord, "first_try", "status") == [("Runing", "played")]


def test_a_real_word_typed_for_another_says_why_it_passes_the_first_try():
    desk = desk_after("form")
    desk.send(word("form"), "intended", "from")
    page = desk.client.get(f"/students/{desk.school.students[0].pk}/progress/first_try/").text

    assert "a dictionary word, but not the one meant" in page
    assert "It still passes as a dictionary word on the first try." in desk.dialog(word("form")).json()["facts"]


def test_the_word_that_was_played_shows_beside_the_one_that_was_given_up():
    desk = desk_after("runing", "red")
    desk.send(word("runing"), "intended", "running")

    assert "played “red”" in desk.client.get(f"/students/{desk.school.students[0].pk}/progress/less_common/").text
