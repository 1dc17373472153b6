"""A teacher's Google account. A shared address alone never links one, since nobody has verified a teacher's address.

Whoever was invited could have typed a colleague's, and a school may give a leaver's to someone else. So a link takes
both the teacher's password and Google's word for the same address, and afterwards only Google's number counts.
"""

from allauth.socialaccount.models import SocialAccount
from django.core.exceptions import ValidationError
from django.db import transaction

from classrooms import audit
from classrooms.models import Teacher
from classrooms.signin.google import PROVIDER, Answer


def is_linked(teacher: Teacher) -> bool:
    return bool(SocialAccount.objects.filter(provider=PROVIDER, user=teacher).exists())


def teacher_for(answer: Answer) -> Teacher | None:
    account = SocialAccount.objects.filter(provider=PROVIDER, uid=answer.subject).first()
    return account.user if account else None


@transaction.atomic
def link(teacher: Teacher, answer: Answer) -> None:
    """Call it only for a teacher who has just given their password. It replaces an earlier link."""
    if answer.email != teacher.email.lower():
        raise ValidationError(f"That is another Google account, so nothing was linked. Choose {teacher.email}.")
    if teacher_for(answer) not in (None, teacher):
        raise ValidationError("That Google account is linked to another teacher, who must unlink it first.")
    unlink(teacher)
    SocialAccount.objects.get_or_create(provider=PROVIDER, uid=answer.subject, user=teacher)
    audit.record(audit.Action.LINKED_GOOGLE, teacher, teacher=teacher)


@transaction.atomic
def unlink(teacher: Teacher) -> None:
    deleted, _ = SocialAccount.objects.filter(provider=PROVIDER, user=teacher).delete()
    if deleted:
        audit.record(audit.Action.UNLINKED_GOOGLE, teacher, teacher=teacher)
