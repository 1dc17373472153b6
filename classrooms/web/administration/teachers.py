"""The list of teachers, and what an administrator can do to one."""

from collections.abc import Callable

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from classrooms.administration import ownership, teachers, usage
from classrooms.models import Colleague, Teacher
from classrooms.signin import passwords
from classrooms.signin.access import access_administration
from classrooms.web.administration.forms import HandOverForm
from classrooms.web.administration.lists import page_of, search_in
from classrooms.web.refusals import attempt, attempt_and_tell
from classrooms.web.teacher.addresses import link_to


@login_required
def everyone(request: HttpRequest) -> HttpResponse:
    access_administration(request.user)
    search = search_in(request)
    context = {"page": page_of(request, teachers.listed(search)), "search": search}
    return render(request, "administration/teachers.html", context)


@login_required
def one(request: HttpRequest, teacher_id: int) -> HttpResponse:
    access_administration(request.user)
    teacher = get_object_or_404(Teacher, pk=teacher_id)
    page = page_of(request, usage.listed().filter(teacher=teacher))
    shared = Colleague.objects.filter(teacher=teacher).select_related("classroom__teacher")
    context = {"teacher": teacher, "page": page, "uses": usage.use_of(page), "shared": shared}
    return render(request, "administration/teacher.html", context)


@login_required
@require_POST
def change(request: HttpRequest, teacher_id: int, act: Callable[[Teacher, Teacher], None], done: str) -> HttpResponse:
    by = access_administration(request.user)
    teacher = get_object_or_404(Teacher, pk=teacher_id)
    attempt_and_tell(request, lambda: act(teacher, by), f"{teacher.display_name} {done}.")
    by.refresh_from_db()
    return redirect("administer_teacher", teacher.pk) if by.is_administrator else redirect("classrooms")


@login_required
@require_POST
@never_cache
def reset_link(request: HttpRequest, teacher_id: int) -> HttpResponse:
    """The link is in the answer to the POST, because it is stored nowhere."""
    by = access_administration(request.user)
    teacher = get_object_or_404(Teacher, pk=teacher_id)
    try:
        path = passwords.make_reset_link(teacher, by)
    except ValidationError as refusal:
        messages.error(request, refusal.messages[0])
        return redirect("administer_teacher", teacher.pk)
    return render(request, "administration/reset_link.html", {"teacher": teacher, **link_to(request, path)})


@login_required
def hand_over(request: HttpRequest, teacher_id: int) -> HttpResponse:
    by = access_administration(request.user)
    leaver = get_object_or_404(Teacher, pk=teacher_id)
    form = HandOverForm(request.POST or None, leaver)
    if attempt(form, lambda: ownership.hand_over(leaver=leaver, by=by, **form.cleaned_data)):
        names = "; ".join(classroom.name for classroom in form.cleaned_data["classrooms"])
        messages.success(request, f"{form.cleaned_data['heir'].display_name} now owns {names}.")
        return redirect("administer_teacher", leaver.pk)
    return render(request, "administration/hand_over.html", {"teacher": leaver, "form": form})
