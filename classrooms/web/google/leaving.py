"""The way to Google, for students and teachers alike."""

from functools import lru_cache, wraps
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from classrooms.signin import google
from classrooms.web.allowance import Allowance
from classrooms.web.student.language import View

TRIPS_A_SECOND, TRIPS_AT_ONCE = 5, 600  # a whole school may share an address


def when_set_up(view: View) -> View:
    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if not settings.GOOGLE_DOMAINS:
            raise Http404
        return view(request, **arguments)

    return guarded


def to_google(request: HttpRequest, purpose: google.Purpose, next_url: str | None = None) -> HttpResponse | None:
    """None if Google cannot be asked now.

    It is a page that moves on by itself. Chromium holds each redirect after a form to the CSP's `form-action`, and
    Google may redirect again, to a school's own sign-in service that no policy of ours could name.
    """
    if _trips_from(request.META["REMOTE_ADDR"]).spend() and (url := google.address_to_ask(request, purpose, next_url)):
        response = render(request, "google/leaving.html", {"url": url})
        response["Refresh"] = f"0; url={url}"
        return response
    return None


@lru_cache(maxsize=10_000)
def _trips_from(address: str) -> Allowance:
    """Each costs a request to Google and a stored sign-in, and anyone may ask for one."""
    return Allowance(TRIPS_A_SECOND, TRIPS_AT_ONCE)
