"""Ending a classroom's year, and a colleague's answer to an offer of students."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.defaultfilters import pluralize
from django.views.decorators.http import require_POST

from classrooms.roster import lifecycle_year as year
from classrooms.signin.access import Right, access_classroom, account_of
from classrooms.web.refusals import attempt, attempt_and_tell
from classrooms.web.teacher.student_forms import DestinationForm, PassOnForm


@login_required
def end_year(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id, Right.OWN)
    form = PassOnForm(request.POST or None, account_of(request), classroom)
    if attempt(form, lambda: _pass_on(request, form)):
        return redirect("end_year", classroom.pk)
    context = {
        "classroom": classroom,
        "form": form,
        "remaining": classroom.students.enrolled().count(),
        "offers": year.offers().filter(classroom=classroom).prefetch_related("students"),
    }
    return render(request, "teacher/year/end.html", context)


def _pass_on(request: HttpRequest, form: PassOnForm) -> None:
    students = list(form.cleaned_data["students"])
    if form.cleaned_data["to"] == "email":
        year.offer(form.source, students, form.cleaned_data["email"])
        messages.success(request, "If that address has an account on this server, your offer is waiting there.")
    else:
        year.pass_on(students, form.source, form.destination)
        who = f"{len(students)} student{pluralize(students)}"
        messages.success(request, f"{who} went to {form.destination.name}, with their records.")


@login_required
@require_POST
def withdraw_offer(request: HttpRequest, handover_id: int) -> HttpResponse:
    handover = get_object_or_404(year.offers(), pk=handover_id, classroom__teacher=request.user.pk)
    year.withdraw(handover)
    messages.success(request, "The offer is withdrawn.")
    return redirect("end_year", handover.classroom_id)


@login_required
def answer_offer(request: HttpRequest, handover_id: int) -> HttpResponse:
    handover = get_object_or_404(year.offers_to(request.user.pk), pk=handover_id)
    if "decline" in request.POST:
        year.decline(handover)
        messages.success(request, "You have declined. The students stay where they are.")
        return redirect("classrooms")
    form = DestinationForm(request.POST or None, account_of(request), handover.classroom)
    if attempt(form, lambda: year.accept(handover, form.destination)):
        messages.success(request, "The students are here, with their records.")
        return redirect("students", form.destination.pk)
    return render(request, "teacher/year/offer.html", {"offer": handover, "form": form})


@login_required
@require_POST
def archive_classroom(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id, Right.OWN)
    done = f"{classroom.name} is archived. Its reports are under “Archived” below."
    if attempt_and_tell(request, lambda: year.archive_classroom(classroom), done):
        return redirect("classrooms")
    return redirect("end_year", classroom.pk)


@login_required
@require_POST
def restore_classroom(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id, Right.OWN)
    year.restore_classroom(classroom)
    messages.success(request, "The classroom is restored.")
    return redirect("students", classroom.pk)
