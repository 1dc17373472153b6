"""Tells one browser from another before it has claimed a name."""

from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils.crypto import salted_hmac


def browser_key(request: HttpRequest, purpose: str) -> str:
    """A secret that is the same in each of this browser's requests, even in two that are under way at once."""
    get_token(request)  # makes sure that there is a CSRF secret
    return salted_hmac(purpose, request.META["CSRF_COOKIE"], algorithm="sha256").hexdigest()


def browser_id(request: HttpRequest) -> str:
    """What the database knows this browser by. It cannot be turned back into a cookie."""
    return browser_key(request, "browser")
