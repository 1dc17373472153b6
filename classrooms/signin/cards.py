"""A card's link signs its student in. It can be printed again, yet a copy of the database does not give it."""

from collections.abc import Collection

from django.db import transaction
from django.utils.crypto import constant_time_compare, salted_hmac

from classrooms.models import SignIn, Student
from classrooms.signin.pictures import new_secret
from classrooms.signin.tokens import new_token

TOKEN_PATTERN = r"\A[0-9]{1,15}-[0-9a-f]{24}\Z"


def token_of(sign_in: SignIn) -> str:
    return f"{sign_in.pk}-{salted_hmac('card', sign_in.card_salt, algorithm='sha256').hexdigest()[:24]}"


def holder_of(token: str) -> Student | None:
    """The token must match `TOKEN_PATTERN`."""
    student = Student.objects.enrolled().filter(pk=token.partition("-")[0], sign_in__isnull=False).first()
    return student if student and constant_time_compare(token, token_of(student.sign_in)) else None


@transaction.atomic
def make_cards(students: Collection[Student]) -> dict[int, SignIn]:
    """By student. Whoever has no secret gets one, and "Not you?" can no longer undo what is now on paper."""
    new = (SignIn(student=student, secret=new_secret(), card_salt=new_token()) for student in students)
    SignIn.objects.bulk_create(new, ignore_conflicts=True)
    sign_ins = SignIn.objects.filter(student__in=students)
    sign_ins.update(given_in=None, given_to="")
    return sign_ins.in_bulk()
