"""Asks Google who is at a browser. allauth speaks OpenID Connect, and is stopped before it signs anyone in or up."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any, NoReturn

from allauth.socialaccount.adapter import DefaultSocialAccountAdapter, get_adapter
from allauth.socialaccount.models import SocialLogin
from allauth.socialaccount.providers.base import AuthError
from allauth.socialaccount.providers.openid_connect.views import callback
from django.conf import settings
from django.db import connection
from django.http import HttpRequest

from classrooms.roster.school_emails import school_email

PROVIDER = "google"
# What requests raises is an OSError. The others are what allauth raises at an answer of the wrong shape.
_NO_ANSWER = (OSError, LookupError, AttributeError, TypeError, ValueError)

logger = logging.getLogger(__name__)


class Purpose(StrEnum):
    """Fixed by the button that was pressed and kept on the server, so one kind of sign-in never turns into another."""

    STUDENT = auto()
    TEACHER = auto()
    LINK = auto()


class Trouble(StrEnum):
    CANCELED = auto()
    EXPIRED = auto()
    OUTSIDER = auto()
    UNAVAILABLE = auto()


@dataclass(frozen=True)
class Answer:
    """Without `trouble`, Google has vouched for an account of the school's."""

    purpose: Purpose | None  # None if it is no longer known
    trouble: Trouble | None = None
    subject: str = ""  # Google's number for the account, which outlasts its address
    email: str = ""
    next_url: str | None = None


class _Answered(Exception):
    def __init__(self, answer: Answer) -> None:
        self.answer = answer


def address_to_ask(request: HttpRequest, purpose: Purpose, next_url: str | None = None) -> str | None:
    """Where to send the browser. None if Google cannot be reached."""
    try:
        return str(get_adapter().get_provider(request, PROVIDER).redirect(request, purpose.value, next_url).url)
    except _NO_ANSWER as error:
        _log(error)
        return None


def answer_in(request: HttpRequest) -> Answer:
    """For the request with which the browser comes back."""
    try:
        callback(request, PROVIDER)
    except _Answered as answered:
        return answered.answer
    except _NO_ANSWER as error:
        _log(error)
    return Answer(None, Trouble.UNAVAILABLE)


def _vouched_email(claims: Mapping[str, Any]) -> str:
    """Anyone can open a personal account under a school's address, but only the school's own accounts have `hd`."""
    is_the_schools = claims.get("email_verified") is True and str(claims.get("hd")).lower() in settings.GOOGLE_DOMAINS
    return school_email(claims.get("email", "")) if is_the_schools else ""


def _log(error: Exception) -> None:
    """Only its kind, because its text may quote a token or an address."""
    logger.warning("Google sign-in failed (%s). Check the network, the client ID and the secret.", type(error).__name__)


class AnswerOnly(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def get_requests_session(self) -> Any:
        if not connection.in_atomic_block:
            connection.close_if_unusable_or_obsolete()  # a class that waits for Google must not empty PostgreSQL's pool
        return super().get_requests_session()

    def populate_user(self, request: HttpRequest, sociallogin: SocialLogin, data: Any) -> None:
        """Takes the claims away, before allauth saves them to a linked account."""
        claims, sociallogin.account.extra_data = sociallogin.account.extra_data.get("id_token", {}), {}
        sociallogin.state["email"] = _vouched_email(claims)

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> NoReturn:
        state = sociallogin.state
        trouble = None if state["email"] else Trouble.OUTSIDER
        purpose = Purpose(state["process"])
        raise _Answered(Answer(purpose, trouble, sociallogin.account.uid, state["email"], state.get("next")))

    def on_authentication_error(
        self, request: HttpRequest, provider: Any, error: str, exception: Exception | None, extra_context: Any
    ) -> NoReturn:
        if "state" not in extra_context:
            raise _Answered(Answer(None, Trouble.EXPIRED))
        if exception:
            _log(exception)
        trouble = Trouble.CANCELED if error == AuthError.CANCELLED else Trouble.UNAVAILABLE
        raise _Answered(Answer(Purpose(extra_context["state"]["process"]), trouble))
