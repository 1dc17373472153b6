"""A student is known by a cookie of their own, apart from any teacher signed in on the same browser."""

from collections.abc import Mapping
from datetime import timedelta

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils import timezone

from classrooms.models import Claim, Student
from classrooms.signin.tokens import hashed

COOKIE = "toutilix_student"
SCHOOL_DAY = timedelta(hours=8)


def current_claims() -> QuerySet[Claim]:
    """Those whose cookies still count."""
    claims = Claim.objects.filter(student__archived_at=None, session__classroom__archived_at=None)
    return claims.exclude(status=Claim.Status.LEFT).filter(made_at__gt=timezone.now() - SCHOOL_DAY)


def claim_in(cookies: Mapping[str, str]) -> Claim | None:
    if COOKIE not in cookies:
        return None
    current = current_claims().select_related("session").filter(token_hash=hashed(cookies[COOKIE]))
    return next(iter(current), None)  # the hash is unique, and `first` would build an ordering for every socket


def admitted_student(cookies: Mapping[str, str]) -> Student | None:
    """Not one whose name this browser is only asking for, or has lost."""
    claim = claim_in(cookies)
    return claim.student if claim and claim.status == Claim.Status.ADMITTED else None


def remember(response: HttpResponse, token: str) -> None:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(COOKIE, token, max_age=SCHOOL_DAY, httponly=True, samesite="Lax", secure=secure)


def forget(response: HttpResponse) -> None:
    response.delete_cookie(COOKIE, samesite="Lax")
