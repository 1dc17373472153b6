"""Handing a teacher's classrooms to another teacher."""

from collections.abc import Collection

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet

from classrooms import audit
from classrooms.models import Classroom, Colleague, Handover, Invitation, SubstitutePass, Teacher
from classrooms.roster.lifecycle import hold_classrooms
from classrooms.signin import mail


def owned_by(teacher: Teacher) -> QuerySet[Classroom]:
    """Archived ones too. A demo classroom stays with its teacher."""
    return teacher.classrooms.filter(is_demo=False)


@transaction.atomic
def hand_over(classrooms: Collection[Classroom], leaver: Teacher, heir: Teacher, by: Teacher) -> None:
    """The leaver keeps no way in: their passes, invitations and offers of these classrooms' students go."""
    ids = [classroom.pk for classroom in classrooms]
    is_in_service = Teacher.objects.in_service().select_for_update(no_key=True).filter(pk=heir.pk).exists()
    hold_classrooms(ids)
    if not is_in_service or owned_by(leaver).filter(pk__in=ids).update(teacher=heir) != len(ids):
        raise ValidationError("Something has changed meanwhile, so nothing was handed over. Please choose again.")
    Colleague.objects.filter(classroom__in=ids, teacher=heir).delete()
    SubstitutePass.objects.filter(classroom__in=ids, issued_by=leaver).delete()
    Handover.objects.filter(classroom__in=ids).delete()
    Invitation.classrooms.through.objects.filter(classroom__in=ids).delete()
    leaver.invitations.exclude(role="").filter(classrooms=None).delete()
    for classroom in classrooms:
        audit.record(audit.Action.HANDED_OVER_CLASSROOM, by, teacher=heir, classroom=classroom)
    context = {"count": len(ids), "leaver": leaver, "heir": heir, "by": by}
    for teacher in (leaver, heir):
        mail.send_soon(teacher, "account/email/handed_over", context)
