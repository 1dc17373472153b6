from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classrooms.reports.across_classrooms import COLUMNS, PERIOD, classroom_rows
from classrooms.signin.access import Right, classrooms_of


@login_required
def coaching(request: HttpRequest) -> HttpResponse:
    rows = classroom_rows(classrooms_of(request.user, Right.READ).filter(is_demo=False, archived_at=None))
    return render(request, "colleagues/coaching.html", {"columns": COLUMNS, "days": PERIOD.days, "rows": rows})
