"""One student's progress, and the words behind each figure."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from classrooms.models import Student
from classrooms.reports.behind import chosen_sessions
from classrooms.reports.evidence import LISTINGS, few_hits, read_groups, sessions_with
from classrooms.reports.figures import Series, TakingPart
from classrooms.reports.freshness import classroom_freshness
from classrooms.reports.headlines import headline
from classrooms.reports.history import read_attendance, read_history
from classrooms.reports.measures import MEASURES, PLAYED
from classrooms.reports.notes import notes_on
from classrooms.reports.student import student_report, supports_of
from classrooms.reports.vocabulary import ABOUT, read_vocabulary
from classrooms.signin.access import Right, access_student, account_of
from classrooms.web.reports.period import period_of

SESSIONS_A_PAGE = 6


@login_required
def progress(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access_student(request.user, student_id, Right.READ)
    notes = notes_on(student, account_of(request))
    context = _about(request, student) | {
        "report": student_report(student, period_of(request)),
        "note_count": None if notes is None else notes.count(),
    }
    return render(request, "reports/student.html", context)


@login_required
def vocabulary(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access_student(request.user, student_id, Right.READ)
    context = _about(request, student)
    words = read_vocabulary(read_attendance(student.classroom, student.pk, period=period_of(request)), student.pk)
    context |= {
        "vocabulary": words,
        "about": {
            "different": ABOUT["Different words"],
            "variety": ABOUT["Variety"],
            "to_practice": ABOUT["Words to practice"],
        },
        "days": [(session, words.items(lemmas)) for session, lemmas in words.first_used.items()],
        "used_earlier": words.items(words.used_earlier),
    }
    return render(request, "reports/vocabulary.html", context)


@login_required
def evidence(request: HttpRequest, student_id: int, key: str) -> HttpResponse:
    """`key` is a measure's, or a listing's for everything that the student typed."""
    student = access_student(request.user, student_id, Right.READ)
    measure = MEASURES.get(key)
    source = measure.source if measure else next((source for source in LISTINGS if source == key), None)
    if source is None:
        raise Http404
    context, supports = _about(request, student), supports_of(student)
    has_a_class_middle = measure is not None and measure is not PLAYED
    history = read_history(
        student.classroom, None if has_a_class_middle else student.pk, [student.pk], period_of(request)
    )
    tallies = history.of(student.pk)
    every = sessions_with(tallies, source, measure)
    sessions, called = chosen_sessions(every, request.GET)
    page = Paginator(sessions, SESSIONS_A_PAGE).get_page(request.GET.get("page"))
    chosen = {session: tallies[session] for session in reversed(sessions)}
    if measure is PLAYED:
        context["taking_part"] = TakingPart.of(chosen if len(sessions) < len(every) else tallies)  # with silent days
    elif measure and sessions:
        context["figure"] = figure = Series(measure, chosen).overall
        context["few_hits"] = few_hits(student.pk, chosen, figure) if len(sessions) > 1 else []
        context["headline"] = headline(history, tallies, Series(measure, tallies), supports)
    context |= {
        "subject": measure or LISTINGS[source],
        "called": called,
        "all_sessions": len(every) if len(sessions) < len(every) else None,
        "support": supports[source],
        "page": page,
        "groups": read_groups(student.pk, tallies, list(page), source, measure),
    }
    return render(request, "reports/evidence.html", context)


def _about(request: HttpRequest, student: Student) -> dict[str, Any]:
    return {
        "classroom": student.classroom,
        "student": student,
        "freshness": classroom_freshness(student.classroom_id),
        "period": period_of(request),
    }
