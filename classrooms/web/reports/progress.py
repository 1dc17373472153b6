"""The class's progress over time."""


from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classrooms.reports.classroom import class_report
from classrooms.reports.each_student import COLUMNS, student_rows
from classrooms.reports.freshness import classroom_freshness
from classrooms.reports.targets import class_targets
from classrooms.signin.access import Right, access_classroom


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
