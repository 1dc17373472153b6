"""Takes a student out of what teachers have written, and out of what their sign-ins remember."""

from collections.abc import Callable, Collection
from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import QuerySet

from classrooms.models import (
    CelebrityAnswer,
    Classroom,
    FamilyComment,
    Note,
    SavedLesson,
    Storybook,
    StoryWord,
    Student,
)
from classrooms.privacy.mentions import Mentions
from games.rules.text import plain

# What a teacher's sign-in keeps that can quote a child: searches of the log, and the lesson before a change.
LOG_SEARCHES, LESSON_CHANGE = "log_searches", "lesson_change_"


def listed_words_of(student: Student, classroom: Classroom) -> set[str]:
    """Entries of the teacher's lists that this student typed before the game knew them, and nobody else has used."""
    lists = [classroom.allowed_words, classroom.own_names]
    for lessons in (classroom.sessions.all(), SavedLesson.objects.filter(classroom=classroom)):
        lists += lessons.values_list("target_words", flat=True)
    words = StoryWord.objects.filter(session__classroom=classroom)
    names = CelebrityAnswer.objects.filter(session__classroom=classroom)
    own = {
        *words.filter(seat__student=student).exclude(how=StoryWord.How.TYPED).values_list("first_try", flat=True),
        *names.filter(seat__student=student).exclude(verdict="listed").values_list("typed", flat=True),
    }
    entries = {line for text in lists for line in text.splitlines() if line.strip()}
    typed = set(map(plain, own))
    if not (theirs := {entry for entry in entries if plain(entry) in typed}):
        return set()
    others = [
        *words.exclude(seat__student=student).values_list("first_try", "final").distinct(),
        *names.exclude(seat__student=student).values_list("typed").distinct(),
    ]
    shared = {plain(text) for texts in others for text in texts}
    return {entry for entry in theirs if plain(entry) not in shared}


def erase_from_texts(classroom: Classroom, name: Mentions) -> None:
    """A list loses the entry, and prose gets a gap."""

    def without_entry(text: str) -> str:
        lines = text.splitlines()
        kept = [line for line in lines if not name.is_all_of(line)]
        return text if kept == lines else "\n".join(kept)

    for field in ("allowed_words", "blocked_words", "own_names"):
        _rewrite(Classroom.objects.filter(pk=classroom.pk), field, without_entry)
    for lessons in (classroom.sessions.all(), SavedLesson.objects.filter(classroom=classroom)):
        _rewrite(lessons, "target_words", without_entry)
        _rewrite(lessons, "prompt", name.remove)
    _rewrite(Storybook.objects.filter(classroom=classroom), "title", name.remove)


def erase_from_notes(classroom: Classroom, name: Mentions) -> None:
    """They are about children, so here "Rose" is the child and no flower."""
    for notes in (Note.objects, FamilyComment.objects):
        _rewrite(notes.filter(classroom=classroom), "text", name.remove)


def _rewrite(rows: QuerySet[Any], field: str, change: Callable[[str], str]) -> None:
    for text in set(rows.values_list(field, flat=True)):
        if (new := change(text)) != text:
            rows.filter(**{field: text}).update(**{field: new})


def forget_searches(classroom_ids: Collection[int]) -> None:
    """Every teacher's, since a search does not say in which classroom it was made."""
    keys = {LOG_SEARCHES, *(f"{LESSON_CHANGE}{pk}" for pk in classroom_ids)}
    for sign_in in Session.objects.all():
        if keys & sign_in.get_decoded().keys():
            with transaction.atomic():
                for held in Session.objects.select_for_update().filter(pk=sign_in.pk):
                    kept = {key: value for key, value in held.get_decoded().items() if key not in keys}
                    held.session_data = SessionStore().encode(kept)
                    held.save()


def sign_out_everywhere(teacher_id: int) -> None:
    theirs = [each.pk for each in Session.objects.all() if each.get_decoded().get(SESSION_KEY) == str(teacher_id)]
    Session.objects.filter(pk__in=theirs).delete()
