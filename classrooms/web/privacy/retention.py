"""What is due for erasure, and keeping it."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from classrooms.models import Classroom
from classrooms.privacy import notices, periods, retention
from classrooms.signin.access import Right, access_administration, account_of, classrooms_of


@login_required
def due(request: HttpRequest) -> HttpResponse:
    context = {"notices": notices.notices_to(request.user.pk), "periods": periods.in_figures()}
    return render(request, "privacy/retention.html", context)


@login_required
def due_everywhere(request: HttpRequest) -> HttpResponse:
    access_administration(request.user)
    context = {"notices": notices.notices(retention.noticed()), "periods": periods.in_figures()}
    return render(request, "privacy/retention_everywhere.html", context)


@login_required
@require_POST
def keep(request: HttpRequest, classroom_id: int) -> HttpResponse:
    """The classroom, or the one student whom the form names. An administrator may too, as for a legal hold."""
    is_administrator = getattr(request.user, "is_administrator", False)
    classrooms = Classroom.objects.unerased() if is_administrator else classrooms_of(request.user, Right.OWN)
    classroom = get_object_or_404(classrooms, pk=classroom_id)
    form = KeepForm(request.POST, classroom)
    if form.is_valid():
        retention.keep(classroom, form.cleaned_data["student"], account_of(request))
        messages.success(request, f"Kept for another {settings.RETENTION_MONTHS} months.")
    else:
        messages.error(request, "That student is no longer in this classroom.")
    return redirect("retention_everywhere" if is_administrator and "everywhere" in request.POST else "retention")


class KeepForm(forms.Form):
    def __init__(self, data: QueryDict, classroom: Classroom) -> None:
        super().__init__(data)
        self.fields["student"] = forms.ModelChoiceField(classroom.students.all(), required=False)
