"""Google stands in for a student's code, name and picture secret. Nothing here signs a teacher in or out."""

from datetime import timedelta
from http import HTTPStatus

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from classrooms.hosting.changes import open_sessions
from classrooms.models import ClassSession, Student
from classrooms.models.roster import StudentQuerySet
from classrooms.signin.google import Answer, Purpose, Trouble
from classrooms.web.google.leaving import to_google
from classrooms.web.student import entering, language

WAITING_COOKIE = "toutilix_google"  # the numbers of a child's entries on class lists, never the address
LONGEST_WAIT = timedelta(minutes=30)
UNLISTED = "unlisted"
TROUBLES = {
    Trouble.EXPIRED: (_("Let’s start again"), _("That took a while. Try Google again, or type your class code.")),
    Trouble.OUTSIDER: (_("That’s not a school account"), _("Choose your school account, or type your class code.")),
    Trouble.UNAVAILABLE: (_("Google isn’t working right now"), _("You can still get in with your class code.")),
    UNLISTED: (
        _("That account isn’t on a class list yet"),
        _("Your teacher can add it. For now, type your class code."),
    ),
}


@require_POST
@language.in_childs_language
def start(request: HttpRequest) -> HttpResponse:
    return _stop_waiting(to_google(request, Purpose.STUDENT) or redirect("google_trouble", Trouble.UNAVAILABLE))


@language.in_childs_language
def finish(request: HttpRequest, answer: Answer) -> HttpResponse:
    if answer.trouble:
        return redirect("join") if answer.trouble is Trouble.CANCELED else redirect("google_trouble", answer.trouble)
    entries = list(_listed().filter(school_email=answer.email))
    if not entries:
        return redirect("google_trouble", UNLISTED)
    if len(doors := _doors(entries)) == 1:
        return _enter(request, *doors[0])
    response = redirect("google_waiting")
    numbers, secure = "-".join(str(student.pk) for student in entries), settings.SESSION_COOKIE_SECURE
    response.set_signed_cookie(
        WAITING_COOKIE, numbers, max_age=LONGEST_WAIT, httponly=True, samesite="Lax", secure=secure
    )
    return response


@language.in_childs_language
def waiting(request: HttpRequest) -> HttpResponse:
    """With no session open, it waits as a card's page does. With several, the child chooses."""
    numbers = request.get_signed_cookie(WAITING_COOKIE, default="", max_age=LONGEST_WAIT)
    entries = list(_listed().filter(pk__in=numbers.split("-"))) if numbers else []
    if not entries or "not_me" in request.POST:
        return _stop_waiting(redirect("join"))
    doors = _doors(entries)
    if request.method == "POST":
        chosen = [door for door in doors if request.POST.get("student") in (None, str(door[1].pk))]
        if len(chosen) == 1:
            return _enter(request, *chosen[0])
        is_unchanged = not doors and "student" not in request.POST
        return HttpResponse(status=HTTPStatus.NO_CONTENT) if is_unchanged else redirect("google_waiting")
    language.follow(request, entries[0].classroom, entries[0])
    context = {"name": entering.name_of(entries[0]), "doors": doors}
    return render(request, "google/choose.html" if doors else "student/card_waiting.html", context)


@language.in_childs_language
def trouble(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in TROUBLES:
        raise Http404
    heading, advice = TROUBLES[kind]
    return render(request, "google/trouble.html", {"heading": heading, "advice": advice})


def _listed() -> StudentQuerySet:
    """One child may be on the lists of several classrooms."""
    listed = Student.objects.enrolled().filter(classroom__archived_at=None).exclude(school_email="")
    return listed.select_related("classroom").order_by("classroom__name", "pk")


def _doors(entries: list[Student]) -> list[tuple[ClassSession, Student]]:
    sessions = open_sessions().filter(classroom__in=[student.classroom_id for student in entries])
    of_classroom = {session.classroom_id: session for session in sessions}
    return [(session, student) for student in entries if (session := of_classroom.get(student.classroom_id))]


def _enter(request: HttpRequest, session: ClassSession, student: Student) -> HttpResponse:
    language.follow(request, student.classroom, student)
    return _stop_waiting(entering.enter(request, session, student))


def _stop_waiting(response: HttpResponse) -> HttpResponse:
    response.delete_cookie(WAITING_COOKIE, samesite="Lax")
    return response
