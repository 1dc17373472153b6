"""Reset links and new passwords. Whoever holds a link can become the teacher, so the teacher is told of each."""

from allauth.account.utils import user_pk_to_url_str
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import OuterRef, QuerySet, Subquery
from django.urls import reverse
from django.utils import timezone

from classrooms import audit
from classrooms.models import AuditEntry, Teacher
from classrooms.signin import mail
from classrooms.signin.reset_tokens import ResetTokens


def reset_path(teacher: Teacher) -> str:
    key = ResetTokens().make_token(teacher)
    return reverse("account_reset_password_from_key", args=[user_pk_to_url_str(teacher), key])


@transaction.atomic
def make_reset_link(teacher: Teacher, by: Teacher | None) -> str:
    """The path of a link to hand to the teacher. Earlier ones lapse."""
    if not teacher.is_active:
        raise ValidationError("This teacher is suspended. Reinstate them first.")
    if teacher == by:
        raise ValidationError("Change your own password on your Account page.")
    teacher.reset_link_at, teacher.reset_link_by = timezone.now(), by
    teacher.save(update_fields=["reset_link_at", "reset_link_by"])
    audit.record(audit.Action.MADE_RESET_LINK, by, teacher=teacher)
    mail.send_soon(teacher, "account/email/reset_link_made", {"by": by})
    return reset_path(teacher)


def cancel_reset_links_by(administrator: Teacher) -> None:
    """Each token is signed with its maker."""
    Teacher.objects.filter(reset_link_by=administrator).update(reset_link_by=None)


def note_new_password(teacher: Teacher, by: Teacher | None) -> None:
    audit.record(audit.Action.SET_PASSWORD, by, teacher=teacher)
    mail.send_soon(teacher, "account/email/new_password", {})


def history(teacher: Teacher) -> QuerySet[AuditEntry]:
    """From the audit trail, so that whoever has used a link cannot clear it away."""
    actions = [audit.Action.MADE_RESET_LINK, audit.Action.SET_PASSWORD]
    maker = Teacher.objects.filter(pk=OuterRef("by_id")).values("email")
    return AuditEntry.objects.filter(teacher_id=teacher.pk, action__in=actions).annotate(by_email=Subquery(maker))
