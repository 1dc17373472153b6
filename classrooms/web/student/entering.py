"""The last step of every way in: this browser takes a student's name."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from classrooms.hosting import claims
from classrooms.models import Claim, ClassSession, Student
from classrooms.roster.short_names import short_names
from classrooms.signin import picture_secrets, students
from classrooms.web.student import language
from classrooms.web.student.browsers import browser_id, browser_key
from games.rules.refusals import Refusal


def enter(request: HttpRequest, session: ClassSession, student: Student, reason: str = "") -> HttpResponse:
    """With a `reason`, the student waits for the teacher."""
    token = browser_key(request, f"claim {session.pk} {student.pk}")
    held = held_claim(request)
    try:
        claims.claim_name(session.pk, student, token, browser_id(request), reason)
    except Refusal as refusal:
        return redirect("join") if refusal.reason == "too_late" else removed_page(request, session, student)
    if held and (held.session, held.student) != (session, student):
        claims.leave(held)
        if held.session == session:  # a card has shown that it was the wrong name
            picture_secrets.take_back(held)
    response = redirect("play")
    students.remember(response, token)
    if not reason:
        language.keep_choice(request, student, response)
    return response


def held_claim(request: HttpRequest) -> Claim | None:
    claim = students.claim_in(request.COOKIES)
    return claim if claim and claim.session.is_open and claim.status in claims.STANDING else None


def removed_page(request: HttpRequest, session: ClassSession, student: Student) -> HttpResponse:
    return render(request, "student/removed.html", {"session": session, "student": student, "name": name_of(student)})


def name_of(student: Student) -> str:
    """As classmates see it."""
    return short_names(student.classroom.students.enrolled()).get(student.pk, student.first_name)
