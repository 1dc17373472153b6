"""A student's page is in the language that the child chose, or else the class's. The browser has no say."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page, require_POST
from django.views.i18n import JavaScriptCatalog, set_language

from classrooms.models import Classroom, Student
from classrooms.signin.students import admitted_student

View = Callable[..., HttpResponse]


def in_childs_language(view: View) -> View:
    @wraps(view)
    def translated(request: HttpRequest, **arguments: Any) -> HttpResponse:
        with translation.override(_chosen(request) or "en"):
            return view(request, **arguments)

    return translated


def follow(request: HttpRequest, classroom: Classroom, student: Student | None = None) -> None:
    """For a view under `in_childs_language`, once it knows the class, and perhaps who has signed in."""
    translation.activate(_chosen(request) or (student and student.language) or classroom.language)


@require_POST
def switch(request: HttpRequest) -> HttpResponse:
    """The join pages never say `signed_in`, since the cookie there may be the last child's."""
    response = set_language(request)
    if "signed_in" in request.POST and (student := admitted_student(request.COOKIES)):
        _keep(request.POST.get("language"), student, response)
    return response


def keep_choice(request: HttpRequest, student: Student, response: HttpResponse) -> None:
    """What was chosen on the way in now follows the child, and does not stay with the computer."""
    _keep(_chosen(request), student, response)


def forget_choice(response: HttpResponse) -> None:
    response.delete_cookie(settings.LANGUAGE_COOKIE_NAME, samesite="Lax")


@cache_control(no_cache=True)
@gzip_page
@conditional_page
def catalog(request: HttpRequest, language: str) -> HttpResponse:
    """The sentences that static/js/i18n.js looks up."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        return JavaScriptCatalog().get(request)


def _keep(language: str | None, student: Student, response: HttpResponse) -> None:
    if language in dict(settings.LANGUAGES):
        Student.objects.filter(pk=student.pk).update(language=language)
        forget_choice(response)


def _chosen(request: HttpRequest) -> str | None:
    language = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME)
    return language if language in dict(settings.LANGUAGES) else None
