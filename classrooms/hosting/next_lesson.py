"""Setting the next session's game, seating and target words in one step, which can be taken back."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.text import get_text_list
from msgspec import Struct

from classrooms.hosting.changes import open_sessions
from classrooms.hosting.seating_plan import planned_groups, set_groups
from classrooms.hosting.sessions import saved_lesson
from classrooms.models import Classroom, SavedLesson
from games.rules.registry import GAMES
from games.rules.story.game import STORY


class NextLesson(Struct, frozen=True):
    game: str
    seating: str
    groups: list[list[int]]
    target_words: str


class Change(Struct, frozen=True):
    before: NextLesson
    after: NextLesson
    last_session: int | None

    @property
    def replaced(self) -> str:
        before, after, gone = self.before, self.after, []
        if before.game != after.game:
            gone.append(f"the game {GAMES[before.game].title}")
        if before.seating != after.seating:
            gone.append(f"seating “{SavedLesson.Seating(before.seating).label}”")
        if before.groups and before.groups != after.groups:
            gone.append("your seating plan")
        if before.target_words and before.target_words != after.target_words:
            gone.append(f"the target words {', '.join(before.target_words.split())}")
        return str(get_text_list(list(gone), "and"))


def next_lesson(classroom: Classroom) -> NextLesson:
    lesson = saved_lesson(classroom)
    return NextLesson(lesson.game, lesson.seating, planned_groups(classroom), lesson.target_words)


@transaction.atomic
def plan_story(classroom: Classroom, groups: list[list[int]], target_words: str) -> Change:
    """With no words, the lesson keeps those that it has."""
    _lock_between_sessions(classroom)
    before = next_lesson(classroom)
    _set(classroom, NextLesson(STORY.slug, SavedLesson.Seating.BY_HAND, groups, target_words or before.target_words))
    return Change(before, next_lesson(classroom), _last_session(classroom))


def still_stands(classroom: Classroom, change: Change) -> bool:
    """It does until it is played, or the teacher changes any of it."""
    return (change.last_session, change.after) == (_last_session(classroom), next_lesson(classroom))


@transaction.atomic
def undo(classroom: Classroom, change: Change | None) -> None:
    _lock_between_sessions(classroom)
    if change is None or not still_stands(classroom, change):
        raise ValidationError("The lesson has been changed or played since, so there is nothing to undo.")
    _set(classroom, change.before)


def _lock_between_sessions(classroom: Classroom) -> None:
    """An open session seats its latecomers by the plan."""
    Classroom.objects.select_for_update().get(pk=classroom.pk)
    if open_sessions().filter(classroom=classroom).exists():
        raise ValidationError("A session is open. Finish it first.")


def _set(classroom: Classroom, lesson: NextLesson) -> None:
    set_groups(classroom, lesson.groups)
    saved = SavedLesson.objects.filter(classroom=classroom)
    saved.update(game=lesson.game, seating=lesson.seating, target_words=lesson.target_words)


def _last_session(classroom: Classroom) -> int | None:
    return classroom.sessions.values_list("pk", flat=True).first()
