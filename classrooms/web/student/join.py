"""A student's way in: the code, then their name."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from classrooms.hosting import claims, codes
from classrooms.roster.short_names import short_names
from classrooms.signin import students


def join(request: HttpRequest) -> HttpResponse:
    session = codes.session_for(request.POST.get("code", ""))
    if session is None:
        return render(request, "student/code.html")
    roster = session.classroom.students.all()
    if "student" not in request.POST:
        return render(request, "student/names.html", {"session": session, "names": short_names(roster)})
    response = redirect("play")
    students.remember(response, claims.claim_name(session.pk, get_object_or_404(roster, pk=request.POST["student"])))
    return response


def play(request: HttpRequest) -> HttpResponse:
    claim = students.claim_in(request.COOKIES)
    if claim is None:
        return redirect("join")
    return render(request, "student/play.html", {"session": claim.session})


@require_POST
def leave(request: HttpRequest) -> HttpResponse:
    if claim := students.claim_in(request.COOKIES):
        claims.leave(claim)
    response = redirect("join")
    students.forget(response)
    return response
