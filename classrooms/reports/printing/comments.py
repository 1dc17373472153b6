"""The teacher's comment for each family, and the language of its page."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from classrooms.models import Classroom, FamilyComment, Student
from classrooms.models.printing import LONGEST_COMMENT


@dataclass(frozen=True, slots=True)
class Draft:
    """What was typed and chosen, beside what the form had shown. Only a difference is saved."""

    text: str
    text_was: str
    language: str
    language_was: str


def comments_for(classroom: Classroom, students: Sequence[Student]) -> dict[int, FamilyComment]:
    """An unsaved, empty one for a student who has none."""
    stored = {comment.student_id: comment for comment in classroom.family_comments.filter(student__in=students)}
    return {
        student.pk: stored.get(student.pk) or FamilyComment(classroom_id=classroom.pk, student_id=student.pk)
        for student in students
    }


@transaction.atomic
def save_draft(classroom: Classroom, student: Student, draft: Draft) -> str:
    """Returns why the text was not saved, if it was not."""
    comment, _ = FamilyComment.objects.select_for_update().get_or_create(classroom=classroom, student=student)
    if draft.language != draft.language_was and draft.language in dict(settings.LANGUAGES):
        comment.language = draft.language
    problem = ""
    if draft.text not in (draft.text_was, comment.text) and not (problem := _problem(draft, comment)):
        comment.text, comment.written_at = draft.text, timezone.now()
    comment.save()
    return problem


def others_named(text: str, student: Student, classmates: Sequence[Student]) -> list[str]:
    """As when a comment was pasted from another child's."""
    words = set(re.findall(r"[\w-]+", text)) - set(student.full_name.split())
    return sorted(words & {classmate.first_name for classmate in classmates})


def _problem(draft: Draft, stored: FamilyComment) -> str:
    if len(draft.text) > LONGEST_COMMENT:
        return f"This has {len(draft.text):,} characters, and {LONGEST_COMMENT} fit on the page."
    if stored.text != draft.text_was:
        return f"Meanwhile this comment was changed to “{stored.text}”. Save again to replace that with yours."
    return ""
