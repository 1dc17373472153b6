from typing import Any

from django import template
from django.http import HttpRequest
from django.utils import timezone

from classrooms.models import Classroom
from classrooms.reports.history import local_time
from classrooms.reports.period import presets
from classrooms.web.reports.period import EARLIEST, LATEST, period_of

register = template.Library()


@register.simple_tag
def report_dates(request: HttpRequest, classroom: Classroom) -> dict[str, Any]:
    today = local_time(timezone.now(), classroom).date()
    return {"period": period_of(request), "presets": presets(today), "earliest": EARLIEST, "latest": LATEST}
