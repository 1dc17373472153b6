"""A card's link. Its token follows the "#", which a browser puts in no request line and no Referer."""

from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from classrooms.hosting.changes import open_sessions
from classrooms.models import Student
from classrooms.signin.students import SCHOOL_DAY
from classrooms.web.student import entering, language
from classrooms.web.student.forms import CardForm

WAITING_COOKIE = "toutilix_card"


@never_cache
@language.in_childs_language
def card(request: HttpRequest) -> HttpResponse:
    return render(request, "student/card.html")


@never_cache
@language.in_childs_language
def read(request: HttpRequest) -> HttpResponse:
    """Its address is its own, or the next card's link would differ only after the "#" and load nothing."""
    student = CardForm(request.POST).holder()
    if student is None:
        return render(request, "student/card_unknown.html")
    language.follow(request, student.classroom, student)
    if response := _enter_if_open(request, student):
        return response
    response = redirect("card_waiting")
    token, secure = request.POST["card"], settings.SESSION_COOKIE_SECURE
    response.set_signed_cookie(WAITING_COOKIE, token, max_age=SCHOOL_DAY, httponly=True, samesite="Lax", secure=secure)
    return response


@never_cache
@language.in_childs_language
def waiting(request: HttpRequest) -> HttpResponse:
    """The page posts its form now and then, and "no content" leaves it as it is."""
    token = request.get_signed_cookie(WAITING_COOKIE, default="", max_age=SCHOOL_DAY)
    student = CardForm({"card": token}).holder()
    if student is None or "not_me" in request.POST:
        return _stop_waiting(redirect("join"))
    language.follow(request, student.classroom, student)
    if request.method != "POST":
        return render(request, "student/card_waiting.html", {"name": entering.name_of(student)})
    return _enter_if_open(request, student) or HttpResponse(status=HTTPStatus.NO_CONTENT)


def _enter_if_open(request: HttpRequest, student: Student) -> HttpResponse | None:
    session = open_sessions().filter(classroom=student.classroom_id).first()
    return _stop_waiting(entering.enter(request, session, student)) if session else None


def _stop_waiting(response: HttpResponse) -> HttpResponse:
    response.delete_cookie(WAITING_COOKIE, samesite="Lax")
    return response
