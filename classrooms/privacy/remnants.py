"""What an erased classroom leaves while students who moved on have played in it: their tables, and nothing else.

Their figures are made from those tables' logs. Its owner is an account that nobody can use, so no page opens it.
"""

from django.contrib.auth.hashers import make_password
from django.db.models import Exists, ManyToOneRel, OuterRef, QuerySet
from django.utils import timezone

from classrooms.models import Classroom, ClassSession, Erasure, HarmFlag, Practice, Seat, Teacher
from classrooms.models.roster import NOBODY


def lasting_seats() -> QuerySet[Seat]:
    """Those of students who are not being erased."""
    return Seat.objects.filter(~Exists(Erasure.objects.filter(student_id=OuterRef("student"))), student__isnull=False)


def leave_remnant(classroom: Classroom) -> None:
    """All else that hangs on the classroom goes, in models added after this was written too."""
    for key in Classroom._meta.get_fields(include_hidden=True):
        if isinstance(key, ManyToOneRel) and key.related_model is not ClassSession:
            key.field.model._base_manager.filter(**{key.field.name: classroom}).delete()
    Practice.objects.filter(session__classroom=classroom).delete()
    # Nobody could acknowledge these any more, and each would hold up its student's erasure for ever.
    HarmFlag.objects.filter(session__classroom=classroom, acknowledged_at=None).delete()
    classroom.sessions.update(prompt="", target_words="")
    unusable = {"is_active": False, "is_made_up": True, "password": make_password(None)}
    nobody, _ = Teacher._base_manager.get_or_create(email=NOBODY, defaults=unusable)
    Classroom(
        pk=classroom.pk,
        teacher=nobody,
        name="An erased classroom",
        time_zone=classroom.time_zone,  # which dates its sessions
        archived_at=timezone.now(),
    ).save(force_update=True)


def spent_remnants() -> QuerySet[Classroom]:
    """Those whose last student has been erased."""
    seated = Seat.objects.filter(table__session__classroom=OuterRef("pk"), student__isnull=False)
    return Classroom.objects.filter(~Exists(seated), teacher__email=NOBODY)
