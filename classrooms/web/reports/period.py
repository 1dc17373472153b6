"""Choosing the reports' dates. They are kept with the sign-in, so no link or form has to carry them."""

from datetime import date
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from classrooms.reports.period import Period, long_day
from classrooms.signin.access import Right, access_classroom

KEPT_AS = "report_period"
EARLIEST, LATEST = date(2000, 1, 1), date(2099, 12, 31)


class DayField(forms.DateField):
    def __init__(self, label: str) -> None:
        self.problem = f"“{label}” must be a real day between {EARLIEST.year} and {LATEST.year}."
        widget = forms.DateInput({"type": "date", "min": EARLIEST.isoformat(), "max": LATEST.isoformat()}, "%Y-%m-%d")
        super().__init__(label=label, required=False, widget=widget, error_messages={"invalid": self.problem})

    def validate(self, value: date | None) -> None:
        if value and not EARLIEST <= value <= LATEST:
            raise forms.ValidationError(self.problem)


class PeriodForm(forms.Form):
    first = DayField("From")
    last = DayField("To")

    def clean(self) -> dict[str, Any]:
        first, last = self.cleaned_data.get("first"), self.cleaned_data.get("last")
        if first and last and first > last:
            raise forms.ValidationError(f"“From” ({long_day(first)}) is after “To” ({long_day(last)}).")
        return self.cleaned_data


def period_of(request: HttpRequest) -> Period:
    return Period(*(date.fromisoformat(day) if day else None for day in request.session.get(KEPT_AS, ())))


def keep_period(request: HttpRequest, period: Period) -> None:
    if period != period_of(request):
        request.session[KEPT_AS] = [day and day.isoformat() for day in (period.first, period.last)]


@login_required
@require_POST
def choose(request: HttpRequest, classroom_id: int) -> HttpResponse:
    access_classroom(request.user, classroom_id, Right.READ)
    form = PeriodForm(request.POST)
    if form.is_valid():
        keep_period(request, Period(**form.cleaned_data))
    else:
        problems = " ".join(str(problem) for problems in form.errors.values() for problem in problems)
        messages.error(request, f"{problems} The dates were not changed.")
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return redirect(back if is_ours else reverse("progress", args=[classroom_id]))
