"""Deletes what has expired. None of it is a student's work, so it needs no notice."""

from django.db.models import Model, QuerySet

from classrooms.models import AuditEntry, Handover, Invitation, KnownBrowser, NoticeClock, SubstitutePass, WrongGuess
from classrooms.privacy import periods
from classrooms.privacy.notice_clock import LONGEST_ABSENCE, LONGEST_STEP
from classrooms.signin.picture_secrets import KNOWN_FOR

AT_ONCE = 500  # of each kind, so that SQLite's write lock is soon free


def purge(clock: NoticeClock) -> None:
    """After a break in the clock it waits, so that a wrong date can be set right before it costs anything."""
    now = clock.read_at
    if clock.counted >= LONGEST_STEP:
        _delete(Invitation.objects.filter(expires_at__lt=now))
        _delete(SubstitutePass.objects.filter(day__lt=(now - periods.PAST_PASSES).date()))
        _delete(Handover.objects.filter(expires_at__lt=now - periods.LAPSED_OFFERS))
        _delete(KnownBrowser.objects.filter(used_at__lt=now - KNOWN_FOR))
        _delete(WrongGuess.objects.filter(made_at__lt=now - periods.WRONG_GUESSES))
    if clock.counted >= LONGEST_ABSENCE:
        for_restores = [*AuditEntry.ERASURES, AuditEntry.Action.BACKED_UP]
        _delete(AuditEntry.objects.filter(at__lt=now - periods.audit()).exclude(action__in=for_restores))


def _delete(expired: QuerySet[Model]) -> None:
    if some := list(expired.values_list("pk", flat=True)[:AT_ONCE]):
        expired.filter(pk__in=some).delete()
