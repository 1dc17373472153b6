"""Starting a class session, and watching it."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from classrooms.hosting import sessions
from classrooms.hosting.changes import open_sessions
from classrooms.hosting.harm_flags import open_flags
from classrooms.hosting.seating_plan import planned_groups, seating_summary
from classrooms.models import Classroom, ClassSession, SavedLesson
from classrooms.signin.access import Right, access_classroom, access_session, may
from classrooms.web.teacher.addresses import student_addresses
from classrooms.web.teacher.lesson_forms import LessonForm
from classrooms.web.teacher.next_lesson import standing_change
from games.rules.registry import GAMES

RECENT_SESSIONS = 6


@login_required
def lesson(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id)
    form = LessonForm(request.POST or None, instance=sessions.saved_lesson(classroom))
    if form.is_valid():
        return _after_saving(request, form.save())
    played = classroom.sessions.filter(status=ClassSession.Status.CLOSED, bell__isnull=False).order_by("-opened_at")
    context = {
        "classroom": classroom,
        "form": form,
        "size": classroom.students.enrolled().count(),
        "open_session": open_sessions().filter(classroom=classroom).first(),
        "harm_flags": open_flags(session__classroom=classroom),
        "seating": seating_summary(classroom),
        "change": standing_change(request, classroom),
        "kept": sessions.kept_sessions(classroom),
        "recent": played.annotate(joined=Count("claims__student", distinct=True))[:RECENT_SESSIONS],
    }
    return render(request, "teacher/lesson.html", context)


def _after_saving(request: HttpRequest, saved: SavedLesson) -> HttpResponse:
    then = request.POST.get("then", "start")
    if then == "seating":
        return redirect("seating", saved.pk)
    if saved.seating == SavedLesson.Seating.BY_HAND and not planned_groups(saved.classroom):
        messages.info(request, "The lesson is saved. To seat the class by hand, arrange the tables and save the plan.")
        return redirect("seating", saved.pk)
    if then == "start":
        return _open(request, saved.classroom)
    messages.success(request, "The lesson is saved. You or a substitute can start it with one click.")
    return redirect("classroom", saved.pk)


@login_required
@require_POST
def start_saved(request: HttpRequest, classroom_id: int) -> HttpResponse:
    """One click from the list of classrooms, unless that would skip the flags that wait on the Lesson page."""
    classroom = access_classroom(request.user, classroom_id, Right.RUN)
    if may(request.user, classroom, Right.TEACH) and open_flags(session__classroom=classroom):
        messages.info(request, "Something is waiting for you. You can start the session below.")
        return redirect("classroom", classroom.pk)
    return _open(request, classroom)


def _open(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    return redirect("console", sessions.open_saved_lesson(classroom, request.META["REMOTE_ADDR"]).pk)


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
    session = access_session(request.user, session_id, Right.RUN)
    context = {
        "session": session,
        "classroom": session.classroom,
        "game": GAMES[session.game],
        "addresses": student_addresses(request),
    }
    return render(request, "teacher/console.html", context)
