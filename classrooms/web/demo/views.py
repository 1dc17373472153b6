from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from classrooms.demo import history
from classrooms.demo.classroom import join_as_guest, open_demo
from classrooms.demo.tasks import play_history
from classrooms.models import Claim
from classrooms.signin import students
from classrooms.signin.access import access_session
from games.rules.refusals import Refusal


@login_required
def demo(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":  # signing in again comes back here with a GET
        return redirect("classrooms")
    assert request.user.pk
    session = open_demo(request.user.pk)
    if history.unplayed().filter(classroom=session.classroom_id).exists():
        transaction.on_commit(play_history.delay, robust=True)  # without a broker, the sweep does it later
        messages.info(request, "Robots play this class’s whole term in a few seconds. See it under Progress.")
    return redirect("console", session.pk)


@login_required
def join_demo(request: HttpRequest, session_id: int) -> HttpResponse:
    session = access_session(request.user, session_id)
    if not session.classroom.is_demo:
        raise Http404
    if request.method != "POST":
        return redirect("console", session.pk)
    response = redirect("play")
    claim = students.claim_in(request.COOKIES)
    if claim and session.is_open and claim.session_id == session.pk and claim.status == Claim.Status.ADMITTED:
        return response
    try:
        students.remember(response, join_as_guest(session))
    except Refusal:
        messages.info(request, "That session has ended. Start another, and the robots will play it.")
        return redirect("classroom", session.classroom_id)
    return response
