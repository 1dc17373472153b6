"""Progress over time: the class, one student, and the words behind a figure."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from classrooms.models import Student
from classrooms.reports.classroom import class_report
from classrooms.reports.each_student import COLUMNS, student_rows
from classrooms.reports.evidence import LISTINGS, read_groups, sessions_with
from classrooms.reports.figures import Series
from classrooms.reports.freshness import classroom_freshness
from classrooms.reports.history import read_history
from classrooms.reports.measures import MEASURES, PLAYED
from classrooms.reports.student import student_report, supports_of
from classrooms.reports.targets import class_targets, student_targets
from classrooms.reports.vocabulary import read_vocabulary
from classrooms.signin.access import Right, access_classroom, access_student

SESSIONS_A_PAGE = 6


@login_required
def classroom(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id, Right.READ)
    context = {
        "classroom": classroom,
        "freshness": classroom_freshness(classroom.pk),
        "report": class_report(classroom),
        "targets": class_targets(classroom),
    }
    return render(request, "reports/classroom.html", context)


@login_required
def each_student(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id, Right.READ)
    context = {"classroom": classroom, "freshness": classroom_freshness(classroom.pk), "columns": COLUMNS}
    return render(request, "reports/each_student.html", {**context, "rows": student_rows(classroom)})


@login_required
def student(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access_student(request.user, student_id, Right.READ)
    context = {**_about(student), "report": student_report(student), "targets": student_targets(student)}
    return render(request, "reports/student.html", context)


@login_required
def vocabulary(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access_student(request.user, student_id, Right.READ)
    context = _about(student)
    context["vocabulary"] = read_vocabulary(read_history(student.classroom, student.pk), student.pk)
    return render(request, "reports/vocabulary.html", context)


@login_required
def evidence(request: HttpRequest, student_id: int, key: str) -> HttpResponse:
    """`key` is a measure's, or a listing's for everything that the student typed."""
    student = access_student(request.user, student_id, Right.READ)
    measure = MEASURES.get(key)
    source = measure.source if measure else next((source for source in LISTINGS if source == key), None)
    if source is None:
        raise Http404
    context = _about(student)
    tallies = read_history(student.classroom, student.pk).of(student.pk)
    page = Paginator(sessions_with(tallies, source, measure), SESSIONS_A_PAGE).get_page(request.GET.get("page"))
    context |= {
        "subject": measure or LISTINGS[source],
        "series": Series(measure, tallies) if measure and measure is not PLAYED else None,
        "support": supports_of(student)[source],
        "page": page,
        "groups": read_groups(student.pk, tallies, list(page), source, measure),
    }
    return render(request, "reports/evidence.html", context)


def _about(student: Student) -> dict[str, Any]:
    return {"classroom": student.classroom, "student": student, "freshness": classroom_freshness(student.classroom_id)}
