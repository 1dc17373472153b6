"""A substitute's pass: a printed code that stands in for an account, for one classroom and one day."""

import secrets
from datetime import date
from textwrap import wrap

from django.contrib.auth import logout
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.base import SessionBase
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from classrooms.models import Classroom, SubstitutePass, Teacher
from classrooms.models.colleagues import today_in

SESSION_KEY = "substitute_pass"
SYMBOLS = "BCDFHJKMNPRTVWX2346789"  # none looks like another
CODE_LENGTH, GROUP_LENGTH = 12, 4


class Substitute(AnonymousUser):
    """The holder of a pass that works today. There is no account behind it."""

    is_substitute = True

    def __init__(self, held: SubstitutePass) -> None:
        self.held = held

    @property
    def is_authenticated(self) -> bool:  # type: ignore[override]
        return True


def issue(classroom: Classroom, teacher: Teacher, day: date) -> str:
    """The new pass's code, which cannot be read again."""
    code = "".join(secrets.choice(SYMBOLS) for _ in range(CODE_LENGTH))
    classroom.passes.create(issued_by=teacher, day=day, code_hash=_hashed(code))
    return "-".join(wrap(code, GROUP_LENGTH))


def still_to_come(classroom: Classroom) -> QuerySet[SubstitutePass]:
    return classroom.passes.filter(day__gte=today_in(classroom)).select_related("issued_by")


def with_code(typed: str) -> SubstitutePass | None:
    """The pass with this code, whatever the case and spacing, and whatever its day."""
    return _with_hash(_hashed("".join(filter(str.isalnum, typed)).upper()))


def is_for_today(held: SubstitutePass) -> bool:
    return held.day == today_in(held.classroom)


def sign_in(request: HttpRequest, held: SubstitutePass) -> None:
    logout(request)  # the classroom's computer may still be signed in as its teacher
    SubstitutePass.objects.filter(pk=held.pk, first_used_at=None).update(first_used_at=timezone.now())
    request.session[SESSION_KEY] = held.code_hash


def substitute_in(session: SessionBase) -> Substitute | None:
    held = _with_hash(session[SESSION_KEY]) if SESSION_KEY in session else None
    return Substitute(held) if held and is_for_today(held) else None


def _with_hash(code_hash: str) -> SubstitutePass | None:
    passes = SubstitutePass.objects.select_related("classroom")
    return passes.filter(code_hash=code_hash, classroom__archived_at=None).first()


def _hashed(code: str) -> str:
    """Keyed, because a code that is short enough to type could be found again from a plain hash."""
    return salted_hmac(SESSION_KEY, code, algorithm="sha256").hexdigest()
