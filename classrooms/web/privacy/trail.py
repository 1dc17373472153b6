"""The audit trail: the whole server's for an administrator, and a classroom's for its owner."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from classrooms.models import Classroom
from classrooms.privacy import periods, trail
from classrooms.signin.access import Right, access_administration, access_classroom
from classrooms.web.privacy.trail_form import TrailForm

A_PAGE = 50


@login_required
def audit_trail(request: HttpRequest) -> HttpResponse:
    access_administration(request.user)
    return render(request, "privacy/audit_trail.html", _page(request, None))


@login_required
def classroom_audit_trail(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id, Right.OWN)
    with timezone.override(classroom.time_zone):
        return render(request, "privacy/classroom_trail.html", {"classroom": classroom, **_page(request, classroom)})


def _page(request: HttpRequest, classroom: Classroom | None) -> dict[str, Any]:
    form = TrailForm(request.GET, classroom)
    page = Paginator(form.entries(), A_PAGE).get_page(request.GET.get("page"))
    return {"form": form, "page": page, "lines": trail.lines(page, classroom), "months": periods.audit_months()}
