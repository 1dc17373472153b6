from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classrooms.models import Classroom
from classrooms.reports.across_classrooms import COLUMNS, PERIOD, classroom_rows
from classrooms.reports.freshness import first_behind
from classrooms.signin.access import Right, classrooms_of

CLASSROOMS_A_PAGE = 12


@login_required
def coaching(request: HttpRequest) -> HttpResponse:
    classrooms = classrooms_of(request.user, Right.READ).filter(is_demo=False, archived_at=None)
    ids = Paginator(list(classrooms.order_by("name", "pk").values_list("pk", flat=True)), CLASSROOMS_A_PAGE)
    page = ids.get_page(request.GET.get("page"))
    shown = Classroom.objects.filter(pk__in=page.object_list)
    found = {"behind": first_behind(shown), "rows": classroom_rows(shown), "page": page}
    return render(request, "colleagues/coaching.html", {"columns": COLUMNS, "days": PERIOD.days, **found})
