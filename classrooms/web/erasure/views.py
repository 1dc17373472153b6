"""Exporting a student, and erasing a student, a classroom or a teacher."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache

from classrooms.models import Classroom, Student, Teacher
from classrooms.privacy import erasing, export
from classrooms.signin.access import (
    Right,
    access_administration,
    access_classroom,
    access_student,
    account_of,
    may,
)
from classrooms.web.erasure.forms import ConfirmForm, ConfirmTeacherForm, ExportForm
from classrooms.web.refusals import attempt


@login_required
@never_cache
def export_student(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access_student(request.user, student_id, Right.OWN)
    form = ExportForm(request.POST or None, initial={"language": student.language or student.classroom.language})
    if form.is_valid():
        content = export.export_student(student, account_of(request), form.cleaned_data["language"])
        # A browser's list of downloads outlives the file, so it gets no name.
        disposition = content_disposition_header(True, f"student-{student.pk}.zip")
        return HttpResponse(content, "application/zip", headers={"Content-Disposition": disposition})
    return render(request, "erasure/export.html", {"form": form, **_about(student)})


@login_required
def erase_student(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access_student(request.user, student_id, Right.OWN)
    form = ConfirmForm(request.POST or None, student.full_name)
    if attempt(form, lambda: erasing.erase_student(student, account_of(request))):
        _say_done(request, "The student", student_id=student.pk)
        return redirect("progress" if student.classroom.archived_at else "students", student.classroom_id)
    return _confirm(request, "student", form, **_about(student))


@login_required
def erase_classroom(request: HttpRequest, classroom_id: int) -> HttpResponse:
    if isinstance(request.user, Teacher) and request.user.is_administrator:
        room = get_object_or_404(Classroom.objects.unerased(), pk=classroom_id)
    else:
        room = access_classroom(request.user, classroom_id, Right.OWN)
    is_own = may(request.user, room, Right.OWN)
    after = reverse("classrooms" if is_own else "administration")
    form = ConfirmForm(request.POST or None, room.name)
    if attempt(form, lambda: erasing.erase_classroom(room, account_of(request))):
        _say_done(request, "The classroom", classroom_id=room.pk)
        return redirect(after)
    return _confirm(
        request,
        "classroom",
        form,
        room=room,
        classroom=room if is_own else None,
        back=after,
        sessions=room.sessions.count(),
        students=room.students.count(),
        moved=Student.objects.ever_in(room).exclude(classroom=room).count(),
        flags=erasing.waiting_flags_in(room).count(),
    )


@login_required
def erase_teacher(request: HttpRequest, teacher_id: int) -> HttpResponse:
    is_own = isinstance(request.user, Teacher) and request.user.pk == teacher_id
    by = account_of(request) if is_own else access_administration(request.user)
    teacher = get_object_or_404(Teacher, pk=teacher_id)
    form = ConfirmTeacherForm(request.POST or None, teacher.email)
    if attempt(form, lambda: erasing.erase_teacher(teacher, by, form.cleaned_data["with_classrooms"])):
        if is_own:
            logout(request)
        _say_done(request, "The account", teacher_id=teacher.pk)
        return redirect("account_login" if is_own else "administration")
    return _confirm(
        request,
        "teacher",
        form,
        teacher=teacher,
        back=reverse("account_change_password" if is_own else "administration"),
        owned=teacher.classrooms.filter(is_demo=False),
        flags=erasing.waiting_flags_in(*teacher.classrooms.all()).count(),
    )


def _about(student: Student) -> dict[str, Any]:
    back = reverse("student_progress" if student.classroom.archived_at else "student", args=[student.pk])
    return {"student": student, "classroom": student.classroom, "back": back}


def _confirm(request: HttpRequest, subject: str, form: ConfirmForm, **context: Any) -> HttpResponse:
    return render(request, f"erasure/{subject}.html", {"form": form, "backup_days": settings.BACKUP_DAYS, **context})


def _say_done(request: HttpRequest, subject: str, **which: int) -> None:
    if erasing.unfinished().filter(**which).exists():
        messages.success(request, f"{subject} is partly erased. A session has opened, so the rest goes when it ends.")
    else:
        messages.success(request, f"{subject} is erased.")
