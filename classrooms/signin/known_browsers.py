"""A browser where a teacher has signed in has its own ration of tries, which nobody else can use up.

The cookie signs nobody in. It holds a random number, signed for that teacher's address.
"""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from classrooms.signin.tokens import new_token

COOKIE = "teacher_browser"
LASTS = timedelta(days=180)


def remember(response: HttpResponse, email: str) -> None:
    response.set_signed_cookie(
        COOKIE,
        new_token(),
        salt=email.lower(),
        max_age=LASTS,
        path=reverse("account_login"),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def known_to(request: HttpRequest, email: str) -> str | None:
    return request.get_signed_cookie(COOKIE, None, salt=email.lower(), max_age=LASTS)
