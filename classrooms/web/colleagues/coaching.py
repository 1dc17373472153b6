from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classrooms.reports.across_classrooms import COLUMNS, PERIOD, classroom_rows
from classrooms.reports.freshness import first_behind
from classrooms.signin.access import Right, classrooms_of


@login_required
def coaching(request: HttpRequest) -> HttpResponse:
    classrooms = classrooms_of(request.user, Right.READ).filter(is_demo=False, archived_at=None)
    found = {"behind": first_behind(classrooms), "rows": classroom_rows(classrooms)}
    return render(request, "colleagues/coaching.html", {"columns": COLUMNS, "days": PERIOD.days, **found})
