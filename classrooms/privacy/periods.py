"""How long each thing is kept."""

from datetime import timedelta
from math import ceil

from django.conf import settings

from classrooms.signin.picture_secrets import KNOWN_FOR

NOTICE = timedelta(days=90)  # longer than a summer
REMINDER = timedelta(days=14)  # before the end of a notice
PAST_PASSES = timedelta(days=7)  # so that a substitute who comes a day late is told why the code fails
LAPSED_OFFERS = timedelta(days=30)  # so that the owner sees that nobody took the students
WRONG_GUESSES = timedelta(days=365)  # long, because forgetting them gives a patient classmate more tries


def retention() -> timedelta:
    return _months(settings.RETENTION_MONTHS)


def audit_months() -> int:
    """An entry outlives the records that it is about."""
    return int(settings.RETENTION_MONTHS) + 12


def audit() -> timedelta:
    return _months(audit_months())


def in_figures() -> dict[str, int]:
    """For the pages that state them: the first two in months, and the others in days."""
    return {
        "retention": settings.RETENTION_MONTHS,
        "audit": audit_months(),
        "notice": NOTICE.days,
        "backups": settings.BACKUP_DAYS,
        "passes": PAST_PASSES.days,
        "offers": LAPSED_OFFERS.days,
        "wrong_guesses": WRONG_GUESSES.days,
        "known_browsers": KNOWN_FOR.days,
        "sign_in": timedelta(seconds=settings.SESSION_COOKIE_AGE).days,
    }


def _months(months: int) -> timedelta:
    return timedelta(days=ceil(months * 365.25 / 12))
