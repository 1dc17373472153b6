from datetime import UTC, datetime

import pytest
from django.urls import reverse

from classrooms.hosting.seating import open_table
from classrooms.hosting.sessions import finish
from classrooms.models import Classroom, ClassSession

CHOICES = {"game": "wes-x-can", "minutes": 35, "table_size": 3, "pace": 0, "order": "turns", "objections": True}
CHOICES |= {"computers": "alone", "ideas_off": False}
UNCHOSEN = {"seating": "random", "prompt": "", "target_words": ""}
STORY = CHOICES | {"game": "story", "seating": "last_time", "prompt": "A storm", "target_words": "island\nrescue"}


@pytest.fixture
def lesson(room):
    return reverse("classroom", args=[room.pk])


def offered(client, lesson):
    return {field.name: field.value() for field in client.get(lesson).context["form"]}


def test_choices_are_remembered_for_this_classroom_only(owner, outsider, room, lesson):
    console = owner.post(lesson, CHOICES, follow=True)
    session = room.sessions.get(**CHOICES)
    assert f'data-code="{session.code}"' in console.text
    finish(session.pk, "now")
    assert offered(owner, lesson) == CHOICES | UNCHOSEN
    defaults = {"game": "story", "minutes": 20, "table_size": 4, "pace": 2, "order": "fair", "objections": False}
    defaults |= {"computers": "alone", "ideas_off": False}
    theirs = reverse("classroom", args=[outsider.teacher.classrooms.get().pk])
    assert offered(outsider, theirs) == defaults | UNCHOSEN


def test_a_saved_lesson_starts_from_the_list_of_classrooms(owner, room, lesson):
    start = reverse("start_lesson", args=[room.pk])
    assert start not in owner.get("/classrooms/").text
    assert owner.post(lesson, STORY | {"then": "stay"}).url == lesson
    assert (offered(owner, lesson), room.sessions.count()) == (STORY, 0)
    assert start in owner.get("/classrooms/").text
    assert owner.post(start).url == owner.post(start).url == reverse("console", args=[room.sessions.get(**STORY).pk])


def test_the_shortcut_does_not_skip_a_flag(owner, room, maya, lesson, session):
    session.harm_flags.create(seat=open_table(session, 1, [maya.pk]).seats.get(), seq=1, kind="word")
    finish(session.pk, "now")
    assert owner.post(reverse("start_lesson", args=[room.pk])).url == lesson


def test_the_prompt_and_words_wait_for_the_next_story(owner, room, lesson):
    owner.post(lesson, STORY | {"game": "wes-x-can"})
    assert room.sessions.values_list("prompt", "target_words").get() == ("", "")
    assert room.saved_lesson.choices() == STORY | {"game": "wes-x-can"}


def test_seating_by_hand_needs_a_plan_first(owner, room, lesson):
    assert owner.post(lesson, STORY | {"seating": "by_hand"}).url == reverse("seating", args=[room.pk])
    assert (offered(owner, lesson)["minutes"], room.sessions.count()) == (35, 0)


def test_a_resumed_game_keeps_every_choice(owner, room, maya, lesson):
    owner.post(lesson, STORY)
    kept = room.sessions.get()
    open_table(kept, 1, [maya.pk])
    finish(kept.pk, "keep")
    owner.post(lesson, CHOICES | {"then": "stay"})
    owner.post(reverse("resume_session", args=[kept.pk]))
    assert room.sessions.get(status="lobby").choices() == STORY


@pytest.mark.parametrize(
    ("field", "value"),
    [("minutes", bad) for bad in (0, 181, -5, "soon", "", 10**30)]
    + [("game", "chess"), ("table_size", 1), ("table_size", 9), ("pace", 11), ("order", "")]
    + [("seating", "by_height"), ("prompt", "x" * 161), ("target_words", "r2d2")],
)
def test_a_bad_choice_is_pointed_out(owner, lesson, field, value):
    assert f'id="id_{field}_error"' in owner.post(lesson, {**CHOICES, field: value}).text
    assert not ClassSession.objects.exists()


def test_an_open_session_is_offered_instead_of_another(owner, outsider, lesson, session):
    console = reverse("console", args=[session.pk])
    assert console in owner.get(lesson).text
    assert console in owner.get("/classrooms/").text
    assert console not in outsider.get("/classrooms/").text
    assert owner.post(lesson, CHOICES).url == console


def test_kept_games_resume_once(owner, room, maya, lesson, session):
    resume = reverse("resume_session", args=[session.pk])
    table = open_table(session, 1, [maya.pk])
    assert owner.post(resume).url == lesson
    finish(session.pk, "keep")
    assert resume in owner.get(lesson).text
    console = owner.post(resume).url
    table.refresh_from_db()
    assert console == reverse("console", args=[table.session_id]) != reverse("console", args=[session.pk])
    assert "no longer waiting" in owner.post(resume, follow=True).text
    assert room.sessions.count() == 2


def test_recent_sessions_are_dated_in_the_classrooms_time_zone(owner, room, lesson):
    Classroom.objects.filter(pk=room.pk).update(time_zone="America/Chicago")
    late = datetime(2026, 3, 4, 5, 30, tzinfo=UTC)
    played = room.sessions.create(game="story", status="closed", opened_at=late, bell=late)
    never_started = room.sessions.create(game="story", status="closed")
    page = owner.get(lesson).text
    assert f'<a href="{reverse("session_report", args=[played.pk])}">Tue, Mar 3</a>' in page
    assert reverse("session_report", args=[never_started.pk]) not in page


@pytest.mark.parametrize(
    ("host", "also_allowed", "expected"),
    [
        ("localhost:8000", [], "Only this computer can join"),
        ("127.0.0.1:8000", [".school.example", "*"], "Only this computer can join"),
        ("localhost:8123", ["192.0.2.7", "laptop"], 'class="address">http://192.0.2.7:8123<'),
        ("games.school.example", ["192.0.2.7", "games.school.example"], 'class="address">http://games.school.example<'),
    ],
)
def test_the_console_gives_an_address_that_students_can_reach(owner, session, settings, host, also_allowed, expected):
    settings.ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *also_allowed]
    assert expected in owner.get(reverse("console", args=[session.pk]), headers={"host": host}).text
