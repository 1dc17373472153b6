"""Two entries for one child become one."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import ForeignKey, Model, Q
from django.db.models.fields.reverse_related import ManyToOneRel
from django.utils.crypto import get_random_string

from classrooms import audit
from classrooms.models import (
    Claim,
    FamilyComment,
    KeptApart,
    LeftOutSession,
    PlannedSeat,
    Retention,
    Seat,
    SignIn,
    Student,
    Teacher,
)
from classrooms.models.printing import LONGEST_COMMENT
from classrooms.roster.lifecycle import hold_students
from classrooms.roster.reading.entries import id_key

# Any other field that the kept entry leaves empty is filled from the duplicate.
_NOT_FILLED = {"id", "classroom", "first_name", "last_name", "archived_at"}


@transaction.atomic
def merge_students(kept: Student, duplicate: Student, by: Teacher | None = None) -> None:
    """Whatever pointed at the duplicate points at the kept entry, in models added after this was written too."""
    if kept == duplicate or kept.classroom_id != duplicate.classroom_id:
        raise ValidationError("Choose two different students of one classroom.")
    hold_students([kept, duplicate])
    kept.refresh_from_db()
    for settle in CLASHES.values():
        settle(kept, duplicate)
    try:
        for key in keys_to_student():
            key.model._base_manager.filter(**{key.name: duplicate}).update(**{key.name: kept})
    except IntegrityError:
        raise ValidationError("These two have records that cannot be combined, so nothing was changed.") from None
    fill_in(kept, duplicate)
    Student.objects.filter(pk=duplicate.pk).delete()
    kept.save()
    audit.record(audit.Action.MERGED_AWAY, by, student=duplicate)
    audit.record(audit.Action.MERGED_INTO, by, student=kept)


def keys_to_student() -> list[ForeignKey[Any, Any]]:
    """Hidden relations include the two keys of any many-to-many table."""
    return [field.field for field in Student._meta.get_fields(include_hidden=True) if isinstance(field, ManyToOneRel)]


def fill_in(kept: Student, duplicate: Student) -> None:
    for field in Student._meta.fields:
        if field.name not in _NOT_FILLED and getattr(kept, field.attname) in field.empty_values:
            setattr(kept, field.attname, getattr(duplicate, field.attname))
    if duplicate.archived_at is None:
        kept.archived_at = None


def likely_duplicates(students: Iterable[Student]) -> list[tuple[Student, Student]]:
    """Pairs, the older entry first, with one name, school ID or school email, unless they are plainly two children."""
    alike = defaultdict(list)
    for student in sorted(students, key=lambda student: student.pk):
        alike["name", student.full_name.casefold()].append(student)
        if student.school_id:
            alike["id", id_key(student.school_id)].append(student)
        if student.school_email:
            alike["email", student.school_email].append(student)
    pairs = dict.fromkeys((first, other) for first, *others in alike.values() for other in others)
    return [pair for pair in pairs if not (have_two_ids(*pair) or have_two_emails(*pair))]


def have_two_ids(first: Student, second: Student) -> bool:
    return bool(first.school_id and second.school_id) and id_key(first.school_id) != id_key(second.school_id)


def have_two_emails(first: Student, second: Student) -> bool:
    return bool(first.school_email and second.school_email) and first.school_email != second.school_email


def _one_browser(kept: Student, duplicate: Student) -> None:
    admitted = kept.claims.filter(status=Claim.Status.ADMITTED)
    duplicate.claims.filter(session__in=admitted.values("session")).update(status=Claim.Status.REPLACED)


def _one_open_seat(kept: Student, duplicate: Student) -> None:
    """Both seats keep their records, but a kept game resumes with the child in one."""
    sessions = kept.seats.filter(closed=False).values("table__session")
    duplicate.seats.filter(table__session__in=sessions).update(closed=True)


def _one_planned_seat(kept: Student, duplicate: Student) -> None:
    duplicate.planned_seats.filter(classroom__in=kept.planned_seats.values("classroom")).delete()


def _left_out_once(kept: Student, duplicate: Student) -> None:
    duplicate.left_out_sessions.filter(session__in=kept.left_out_sessions.values("session")).delete()


def _one_comment(kept: Student, duplicate: Student) -> None:
    for theirs in duplicate.family_comments.all():
        if ours := kept.family_comments.filter(classroom=theirs.classroom_id).first():
            ours.text = "\n".join(dict.fromkeys([ours.text, theirs.text])).strip()
            if len(ours.text) > LONGEST_COMMENT:
                raise ValidationError("Their two comments for the family do not fit on one page. Shorten one first.")
            ours.written_at = ours.written_at or theirs.written_at
            ours.save()
            theirs.delete()


def _one_secret(kept: Student, duplicate: Student) -> None:
    """A secret that is taken over leaves its card, known browsers and wrong guesses behind."""
    if theirs := SignIn.objects.filter(student=duplicate).first():
        taken_over = {"secret": theirs.secret, "card_salt": get_random_string(32)}
        SignIn.objects.get_or_create(student=kept, defaults=taken_over)
        theirs.delete()


def _pairs_in_order(kept: Student, duplicate: Student) -> None:
    pairs = KeptApart.objects.filter(Q(first=duplicate) | Q(second=duplicate))
    others = {pk for pair in pairs.values_list("first", "second") for pk in pair} - {kept.pk, duplicate.pk}
    pairs.delete()
    for other in others:
        KeptApart.objects.get_or_create(first_id=min(other, kept.pk), second_id=max(other, kept.pk))


def _a_new_period(kept: Student, duplicate: Student) -> None:
    """Notice for one entry was no notice for the other's records."""
    Retention.objects.filter(student__in=[kept, duplicate]).delete()


# For each model in which one student may not have both entries' rows, what to do first.
CLASHES: dict[type[Model], Callable[[Student, Student], None]] = {
    Claim: _one_browser,
    Seat: _one_open_seat,
    PlannedSeat: _one_planned_seat,
    LeftOutSession: _left_out_once,
    FamilyComment: _one_comment,
    SignIn: _one_secret,
    KeptApart: _pairs_in_order,
    Retention: _a_new_period,
}
