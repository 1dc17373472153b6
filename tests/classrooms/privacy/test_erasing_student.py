import pytest
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.urls import reverse
from django.utils import timezone
from msgspec.structs import replace

from classrooms.analytics import projection
from classrooms.analytics.backlog import rewind
from classrooms.analytics.rebuild import rebuild
from classrooms.hosting.sessions import resume_kept
from classrooms.models import (
    AuditEntry,
    CelebrityAnswer,
    Classroom,
    Erasure,
    HarmFlag,
    RecallAttempt,
    SessionTable,
    StoryApproval,
    StorySentence,
    StoryWord,
    Student,
    Tally,
)
from classrooms.privacy.erasing import erase_student, unfinished
from classrooms.privacy.erasing_log import erased_wordings
from classrooms.privacy.mentions import Mentions
from classrooms.privacy.tasks import HEAD_START, finish_erasures
from classrooms.reports.approvals import approve, told_stories
from classrooms.reports.printing.storybook import save_choices, storybook_of
from classrooms.roster.lifecycle import move_students, restore_student
from games.live import log
from games.rules import engine
from games.rules.registry import GAMES
from games.rules.story.events import CardAsked
from games.rules.story.game import STORY
from games.rules.terms import SeatTerms
from tests.support.planted import TRACES, keep_unfinished, planted_school, traces_in, whole_database, written_story
from tests.support.records import MONDAY, School, all_records, listed, robot_game, write
from tests.support.tables import Table, story_table

CLASS_PAGES = "progress class_sessions class_words log printing family_pages practice_lists storybook_stories storybook"
SESSION_PAGES = "session_report session_recall session_records projector_frame session_stories session_summary console"


@pytest.fixture
def school(db, client):
    return planted_school(client)


def figures(*students):
    return sorted(Tally.objects.filter(seat__student__in=students).values_list("seat", "session", "counts"))


def story_of(table):
    return told_stories({(table.pk, 1): 1}, {})[0]


def test_nothing_is_left_and_classmates_keep_their_stories_and_figures(school):
    maya, her, lucia = school.students
    school.search(text="blorfy")
    before = figures(maya, lucia)
    assert traces_in(whole_database()) == set(TRACES)
    assert "recall_content" in before[0][2]

    erase_student(her, school.teacher)

    assert traces_in(whole_database()) == set()
    assert listed(StorySentence, "text") == [("Fred … ….",), ("… … the",)]
    assert figures(maya, lucia) == before
    assert not any(model.objects.filter(seat__student=None) for model in (Tally, RecallAttempt, CelebrityAnswer))
    assert listed(StoryWord, "first_try", "meant", seat__student=None) == [("", "")] * 3
    records = all_records()
    assert all(rebuild([school.story.pk, school.round.pk]))
    assert all_records() == records

    room, session = Classroom.objects.get(), SessionTable.objects.get(pk=school.story.pk).session
    assert (room.allowed_words, room.own_names) == ("skibidi", "Ms. Frizzle")
    assert (session.prompt, session.target_words) == ("… birthday", "cake")
    assert maya.notes.get().text == "Maya argued with …."
    assert list(AuditEntry.objects.values_list("action", "by_id", "student_id")) == [
        ("erased_student", school.teacher.pk, her.pk)
    ]


@pytest.mark.parametrize("game", ["story", "wes-x-can"])
def test_a_whole_game_gives_the_others_the_same_figures(db, game):
    school = School()
    school.record(robot_game(game), game)
    for place, student in enumerate(school.students[:2], start=1):
        before = figures(*school.students[place:])
        erase_student(student, None)
        assert figures(*school.students[place:]) == before != []


def test_every_page_still_opens(school):
    approve(story_of(school.story))
    erase_student(school.her, school.teacher)
    maya = school.students[0].pk
    pages = [school.url(name) for name in CLASS_PAGES.split()]
    pages += [school.url("export_file", subject, "csv") for subject in ("measures", "sessions", "log")]
    pages += [reverse(name, args=[maya]) for name in ("student_progress", "student_vocabulary")]
    pages += [reverse("student_evidence", args=[maya, key]) for key in ("recall", "played")]
    pages += [reverse(name, args=[school.story.session_id]) for name in SESSION_PAGES.split()]
    pages += [reverse(name, args=[school.round.session_id]) for name in ("session_report", "session_summary")]
    answers = {page: school.client.get(page) for page in pages}

    assert [page for page, answer in answers.items() if answer.status_code != 200 or traces_in(answer.text)] == []
    assert "Fred … …." in answers[school.url("storybook")].text


@pytest.mark.parametrize("had_lapsed", [False, True])
def test_an_ok_and_a_pick_stay_as_they_stood(school, had_lapsed):
    story = story_of(school.story)
    digest = "of an earlier text" if had_lapsed else story.digest
    StoryApproval.objects.create(table=school.story, deal=1, digest=digest)
    save_choices(school.classroom, None, {story.key: digest})

    erase_student(school.her, None)

    after = story_of(school.story)
    assert (after.approved, storybook_of(school.classroom).picks[story.key] == after.digest) == (not had_lapsed,) * 2
    assert digest not in whole_database()


def test_a_kept_game_resumes_and_nobody_is_asked_for_a_gap(school):
    hand = written_story()
    table = keep_unfinished(school, hand)
    erase_student(school.her, None)
    resume_kept(table.session)
    hand.state = engine.replay(STORY, log.read(STORY, table.pk))
    hand.set_terms(1, sat_out=True, closed=True)
    hand.wait_for("results")

    words = {played.seq: played.word or "." for played in hand.state.pile}
    assert " ".join(words.values()) == "Fred … … . … … the"
    assert [words[asked.about] for asked in hand.events(CardAsked)] == ["Fred", ".", "the"]
    assert list(table.seats.values_list("closed", flat=True)) == [False, True, False]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_kept_at_any_moment_plays_on_without_her(game):
    entries, nobody = robot_game(game.slug)[:150], Mentions([], [])
    for seat in range(3):
        new = erased_wordings(entries, {seat}, nobody, ())
        erased = [replace(entry, wording=new.get(entry.seq, entry.wording)) for entry in entries]
        for kept_at in range(2 + seat, len(erased), 3):
            table = Table(game, [SeatTerms()] * 3)
            table.state, table.now = engine.replay(game, erased[:kept_at]), erased[kept_at - 1].at
            table.set_terms(seat, sat_out=True, closed=True)
            while table.state.dealing:
                assert table.snapshot((seat + 1) % 3) and table.teacher
                table.time_up()


def test_a_worker_that_read_the_old_text_cannot_write_it_back(school):
    rewind(SessionTable.objects.filter(pk=school.story.pk))
    (job,) = projection.read_jobs([school.story.pk])
    stale = list(projection.batches(job.table, log.read(STORY, job.table.id), job.totals))
    erase_student(school.her, None)
    store = projection.Store()
    store.add(job.table.id, job.revision, stale[0])
    store.flush()

    assert (store.overtaken, traces_in(whole_database())) == ({job.table.id}, set())


def test_she_is_followed_into_the_classroom_that_she_left(school):
    move_students([school.her], Classroom.objects.create(teacher=school.teacher, name="Room 20"))
    erase_student(Student.objects.get(pk=school.her.pk), None)
    assert traces_in(whole_database()) == set()


def test_a_name_that_is_an_everyday_word_goes_from_notes_even_where_she_never_played(db):
    school = School(["Maya", "Rose"])
    maya, rose = school.students
    maya.notes.create(classroom=school.classroom, text="Rose’s friend. She spelled rose for Rose.")
    move_students([rose], Classroom.objects.create(teacher=school.teacher, name="Room 20"))
    erase_student(Student.objects.get(pk=rose.pk), None)
    assert maya.notes.get().text == "… friend. She spelled rose for …."


@pytest.mark.parametrize(
    ("names", "word", "left"),
    [
        (["Maya", "Fred", "Ana"], "Fred", "…"),
        (["Maya", "Fred", "Fred"], "Fred", "Fred"),
        (["Al", "Fern"], "fern", "fern"),
    ],
)
def test_a_name_goes_from_a_table_where_she_never_sat_unless_it_could_be_something_else(db, names, word, left):
    school, hand = School(names), story_table("F", "ZTKAA", "WGBEE")
    hand.say(0, word)
    writers = [school.students[0], school.classroom.students.create(first_name="Ines")]
    table = school.table(school.session(at=MONDAY), writers)
    write(table, hand.log)
    projection.project_table(table.pk)
    before = figures(*writers)
    erase_student(school.students[1], None)

    assert (listed(StoryWord, "final"), figures(*writers)) == ([(left,)], before)


def test_it_is_refused_during_a_session_and_while_a_harm_flag_waits(school):
    session = school.session(status="lobby", code="ABCDEF")
    before = whole_database()
    with pytest.raises(ValidationError, match="session is still open"):
        erase_student(school.her, None)
    assert whole_database() == before

    session.delete()
    HarmFlag.objects.update(acknowledged_at=None)
    with pytest.raises(CommandError, match="may signal harm"):
        call_command("erase_student", school.her.pk, "--yes")
    with pytest.raises(CommandError, match="would erase Zephyrine Quaxley of Room 12"):
        call_command("erase_student", school.her.pk)
    assert not Erasure.objects.exists()


def test_one_that_is_cut_short_finishes_by_itself(school):
    maya, her, lucia = school.students
    before, unseated = figures(maya, lucia), []

    def fail_at_the_second_table(execute, sql, *rest):
        if sql.startswith('UPDATE "classrooms_seat"'):
            unseated.append(sql)
            if len(unseated) == 2:
                raise DatabaseError
        return execute(sql, *rest)

    with connection.execute_wrapper(fail_at_the_second_table), pytest.raises(DatabaseError):
        erase_student(her, None)
    with pytest.raises(ValidationError, match="being erased"):
        restore_student(her)
    assert her.seats.count() == unfinished().count() == 1

    Erasure.objects.update(began_at=timezone.now() - HEAD_START)
    finish_erasures()
    assert (traces_in(whole_database()), figures(maya, lucia), unfinished().count()) == (set(), before, 0)
