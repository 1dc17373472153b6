"""Giving, checking and resetting a student's secret, and the browsers that need none."""

from datetime import timedelta
from enum import Enum, auto

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from classrooms.models import Claim, ClassSession, KnownBrowser, SignIn, Student, WrongGuess
from classrooms.signin.pictures import ALL_SECRETS, new_secret
from classrooms.signin.students import SCHOOL_DAY
from classrooms.signin.tokens import new_token

# Time gives a student no tries back, or a patient classmate would get through all the secrets.
TRIES_FOR_A_STUDENT = 5
TRIES_FOR_A_BROWSER = 10  # in a school day, whatever the names
KNOWN_FOR = timedelta(days=60)


class Guess(Enum):
    RIGHT = auto()
    WRONG = auto()
    NO_TRIES = auto()


def secret_of(student: Student) -> str:
    return SignIn.objects.filter(student=student).values_list("secret", flat=True).first() or ""


def offer(session: ClassSession, student: Student, browser: str) -> str:
    """A first secret. Each browser is offered its own, so a look at a classmate's name tells nothing."""
    digest = salted_hmac("offer", f"{session.pk} {student.pk} {browser}", algorithm="sha256").digest()
    return ALL_SECRETS[int.from_bytes(digest) % len(ALL_SECRETS)]


def give(session: ClassSession, student: Student, browser: str) -> bool:
    """Make the offer the student's secret. False if another browser was quicker."""
    first = {"secret": offer(session, student, browser), "given_in": session, "given_to": browser}
    sign_in, _ = SignIn.objects.get_or_create(student=student, defaults={**first, "card_salt": new_token()})
    return sign_in.given_to == browser


def take_back(claim: Claim) -> None:
    """This browser is not the student's. If it was given the secret in this session, nobody has one now."""
    KnownBrowser.objects.filter(sign_in=claim.student_id, browser=claim.browser).delete()
    if claim.session.is_open:
        SignIn.objects.filter(student=claim.student_id, given_in=claim.session_id, given_to=claim.browser).delete()


def vouch_for(claim: Claim) -> None:
    """The teacher says that this browser is the student's. One that got today's secret may have been a classmate's.

    A new secret closes the name at once, and waits to be learned on this browser.
    """
    own = SignIn.objects.filter(student=claim.student_id)
    old = secret_of(claim.student)
    own.filter(given_in=claim.session_id).exclude(given_to=claim.browser).delete()
    new = {"secret": new_secret(unlike=old), "card_salt": new_token(), "given_to": claim.browser}
    SignIn.objects.get_or_create(student=claim.student, defaults=new)
    own.filter(given_in=None).exclude(given_to="").update(given_to=claim.browser)
    WrongGuess.objects.filter(sign_in=claim.student_id).delete()


def is_still_to_learn(student: Student, browser: str) -> bool:
    return SignIn.objects.filter(student=student, given_in=None, given_to=browser).exists()


def mark_learned(student: Student) -> None:
    SignIn.objects.filter(student=student).update(given_to="")


def has_tries(student: Student, browser: str) -> bool:
    by_browser = WrongGuess.objects.filter(browser=browser, made_at__gt=timezone.now() - SCHOOL_DAY)
    at_student = WrongGuess.objects.filter(sign_in=student.pk)
    return at_student.count() < TRIES_FOR_A_STUDENT and by_browser.count() < TRIES_FOR_A_BROWSER


@transaction.atomic
def check(student: Student, browser: str, guess: str) -> Guess:
    """The right secret forgives only this browser's slips. The same slip twice, as in a double click, counts once."""
    sign_in = SignIn.objects.select_for_update().filter(student=student).first()
    if sign_in is None:
        return Guess.WRONG
    if not has_tries(student, browser):
        return Guess.NO_TRIES
    if constant_time_compare(guess, sign_in.secret):
        sign_in.wrong_guesses.filter(browser=browser).delete()
        return Guess.RIGHT
    sign_in.wrong_guesses.get_or_create(browser=browser, guess=guess)
    return Guess.WRONG if has_tries(student, browser) else Guess.NO_TRIES


def is_known(student: Student, browser: str) -> bool:
    recent = KnownBrowser.objects.filter(used_at__gt=timezone.now() - KNOWN_FOR)
    return recent.filter(sign_in=student.pk, browser=browser).exists()


def remember(student: Student, browser: str) -> None:
    """A shared browser knows only the last student of each classroom who used it."""
    KnownBrowser.objects.filter(browser=browser, sign_in__student__classroom=student.classroom_id).delete()
    if browser and (sign_in := SignIn.objects.filter(student=student).first()):
        sign_in.browsers.create(browser=browser)


def forget(student: Student, browser: str) -> None:
    KnownBrowser.objects.filter(sign_in=student.pk, browser=browser).delete()


@transaction.atomic
def reset(student: Student, new_card: bool = False) -> str:
    """Returns the new secret. No browser knows the student any more, and the tries start again."""
    old = SignIn.objects.select_for_update().filter(student=student).first()
    salt = old.card_salt if old and not new_card else new_token()
    secret = new_secret(unlike=old.secret if old else "")
    fresh = {"secret": secret, "card_salt": salt, "given_in": None, "given_to": ""}
    sign_in, _ = SignIn.objects.update_or_create(student=student, defaults=fresh)
    sign_in.browsers.all().delete()
    sign_in.wrong_guesses.all().delete()
    return secret
