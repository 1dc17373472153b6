"""A teacher's classrooms, and each one's settings."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.db.models import Count, Exists, OuterRef, Q, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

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
    context = {"form": form, "classroom": classroom, "is_unused": _is_unused(classroom)}
    return render(request, "teacher/classroom_settings.html", context)


@login_required
@require_POST
@transaction.atomic
def delete_classroom(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id, Right.OWN)
    Classroom.objects.select_for_update().get(pk=classroom.pk)  # so that no session opens meanwhile
    if _is_unused(classroom):
        classroom.delete()
        messages.success(request, "The classroom is deleted.")
    else:
        messages.error(request, "That classroom holds records or has a session open, so it stays.")
    return redirect("classrooms")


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


def _is_unused(classroom: Classroom) -> bool:
    if classroom.students.filter(seats__isnull=False).exists():  # they may have played in another classroom
        return False
    return not classroom.sessions.filter(Q(tables__isnull=False) | Q(pk__in=open_sessions())).exists()
