"""Starting a class session, and watching it."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Count
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from classrooms.hosting import sessions
from classrooms.hosting.changes import open_sessions
from classrooms.hosting.harm_flags import open_flags
from classrooms.models import ClassSession
from classrooms.signin.access import access_classroom, access_session
from classrooms.web.teacher.addresses import student_addresses
from classrooms.web.teacher.forms import SessionForm
from games.rules.registry import GAMES
from games.rules.story.game import STORY

RECENT_SESSIONS = 6


@login_required
def lesson(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id)
    last_time = classroom.sessions.first() or ClassSession(game=STORY.slug)
    form = SessionForm(
        request.POST or None,
        instance=ClassSession(classroom=classroom, teacher_address=request.META["REMOTE_ADDR"]),
        initial=model_to_dict(last_time, SessionForm.Meta.fields),
    )
    if form.is_valid():
        return redirect("console", sessions.open_session(form.instance).pk)
    played = classroom.sessions.filter(status=ClassSession.Status.CLOSED, bell__isnull=False).order_by("-opened_at")
    context = {
        "classroom": classroom,
        "form": form,
        "size": classroom.students.enrolled().count(),
        "open_session": open_sessions().filter(classroom=classroom).first(),
        "harm_flags": open_flags(session__classroom=classroom),
        "kept": sessions.kept_sessions(classroom),
        "recent": played.annotate(joined=Count("claims__student", distinct=True))[:RECENT_SESSIONS],
    }
    return render(request, "teacher/lesson.html", context)


@login_required
@require_POST
def resume(request: HttpRequest, session_id: int) -> HttpResponse:
    kept = access_session(request.user, session_id)
    if kept in sessions.kept_sessions(kept.classroom):
        return redirect("console", sessions.resume_kept(kept, request.META["REMOTE_ADDR"]).pk)
    messages.info(request, "Those games are no longer waiting to be resumed.")
    return redirect("classroom", kept.classroom_id)


@login_required
def console(request: HttpRequest, session_id: int) -> HttpResponse:
    session = access_session(request.user, session_id)
    context = {
        "session": session,
        "classroom": session.classroom,
        "game": GAMES[session.game],
        "addresses": student_addresses(request),
    }
    return render(request, "teacher/console.html", context)
