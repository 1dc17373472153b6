"""The class's pages: with names or fit for the wall, over time, and who tried what in a word or a pattern."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from classrooms.hosting.changes import open_sessions
from classrooms.models import Student
from classrooms.reports.class_over_time import class_over_time
from classrooms.reports.class_words import missed_words, who_missed
from classrooms.reports.classroom import class_report, students_report
from classrooms.reports.freshness import classroom_freshness
from classrooms.reports.history import History, read_history
from classrooms.reports.measures import PATTERNS
from classrooms.reports.targets import class_targets
from classrooms.roster.short_names import short_names
from classrooms.signin.access import Right, access_classroom
from classrooms.web.reports.period import period_of
from games.lexicon.patterns import Pattern

HIDES_NAMES = "hides_names"
MOST_WORDS = 20


@login_required
def classroom(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id, Right.READ)
    freshness = classroom_freshness(classroom.pk)
    open_id = open_sessions().filter(classroom=classroom).values_list("pk", flat=True).first()
    # The address names the session, so that a tab left open shows no names in the next one.
    for_the_wall = request.GET.get("names") != str(open_id) if open_id else request.session.get(HIDES_NAMES, False)
    everyone = list(Student.objects.ever_in(classroom))
    following = [student.pk for student in everyone if student.classroom_id == classroom.pk and not for_the_wall]
    history = read_history(classroom, following=following, period=period_of(request))
    context = {
        "classroom": classroom,
        "freshness": freshness,
        "open_id": open_id,
        "report": class_report(classroom, history, everyone, for_the_wall),
        "students": None if for_the_wall else students_report(classroom, history, everyone),
    }
    return render(request, "reports/classroom.html", context)


@login_required
def sessions(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id, Right.READ)
    context = {
        "classroom": classroom,
        "freshness": classroom_freshness(classroom.pk),
        "report": class_over_time(classroom, read_history(classroom, period=period_of(request))),
    }
    return render(request, "reports/class_sessions.html", context)


@login_required
@require_POST
def hide_names(request: HttpRequest, classroom_id: int) -> HttpResponse:
    """It is kept with the sign-in, so that no reload or link brings the names back to a shared screen."""
    access_classroom(request.user, classroom_id, Right.READ)
    if "hide" in request.POST:
        request.session[HIDES_NAMES] = request.POST["hide"] != "no"
    return redirect("progress", classroom_id)


@login_required
def words(request: HttpRequest, classroom_id: int) -> HttpResponse:
    context, history, names = _who_tried(request, classroom_id)
    context["missed_words"] = missed_words(history, names, for_the_wall=False, most=MOST_WORDS)
    context["targets"] = class_targets(history, names)
    return render(request, "reports/class_words.html", context)


@login_required
def pattern(request: HttpRequest, classroom_id: int, pattern: str) -> HttpResponse:
    if pattern not in PATTERNS:
        raise Http404
    context, history, names = _who_tried(request, classroom_id)
    context |= {"measure": PATTERNS[Pattern(pattern)], "rows": who_missed(history, Pattern(pattern), names)}
    return render(request, "reports/class_pattern.html", context)


def _who_tried(request: HttpRequest, classroom_id: int) -> tuple[dict[str, Any], History, dict[int, str]]:
    classroom = access_classroom(request.user, classroom_id, Right.READ)
    everyone = list(Student.objects.ever_in(classroom))
    here = {student.pk for student in everyone if student.classroom_id == classroom.pk}  # others' pages are closed
    context = {"classroom": classroom, "freshness": classroom_freshness(classroom.pk), "here": here}
    return context, read_history(classroom, period=period_of(request)), short_names(everyone)
