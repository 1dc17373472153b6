"""A teacher's classrooms, and each one's settings."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Count, Exists, OuterRef, Q, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from classrooms.hosting.changes import classroom_changed, open_sessions
from classrooms.models import Classroom
from classrooms.roster.lifecycle_year import offers_to
from classrooms.signin.access import Asker, Right, access_classroom, classrooms_of
from classrooms.web.teacher.import_forms import NewClassroomForm
from classrooms.web.teacher.imports import create_classroom
from classrooms.web.teacher.settings_form import ClassroomSettingsForm


@login_required
def classrooms(request: HttpRequest) -> HttpResponse:
    form = NewClassroomForm(request.POST or None, request.FILES or None, instance=Classroom(teacher_id=request.user.pk))
    if form.is_valid():
        return create_classroom(request, form)
    context = {"form": form, "offers": offers_to(request.user.pk), **_listed(request.user)}
    return render(request, "teacher/classrooms.html", context)


@login_required
def classroom_settings(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id)
    form = ClassroomSettingsForm(request.POST or None, instance=classroom)
    if form.is_valid():
        classroom_changed(form.save())
        messages.success(request, "The classroom’s settings are saved.")
        return redirect("students", classroom.pk)
    context = {"form": form, "classroom": classroom}
    return render(request, "teacher/classroom_settings.html", context)


def _listed(user: Asker) -> dict[str, list[Classroom]]:
    listed = classrooms_of(user, Right.READ).annotate(
        size=Count("students", filter=Q(students__archived_at=None)),
        open_session=Subquery(open_sessions().filter(classroom=OuterRef("pk")).values("pk")),
        is_taught=Exists(classrooms_of(user).filter(pk=OuterRef("pk"))),
    )
    rooms = list(listed.select_related("teacher", "saved_lesson").order_by("is_demo", "name"))
    return {
        "classrooms": [room for room in rooms if room.is_taught],
        "archived": [room for room in rooms if room.archived_at],
        "coached": [room for room in rooms if not room.is_taught and not room.archived_at],
    }
