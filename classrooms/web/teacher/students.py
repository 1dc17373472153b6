"""A classroom's list of students, and each student's name and supports."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from classrooms.hosting.changes import classroom_changed
from classrooms.models import Classroom
from classrooms.roster.lifecycle_merge import likely_duplicates
from classrooms.roster.short_names import short_names
from classrooms.signin.access import access_classroom, access_student
from classrooms.web.teacher.forms import StudentForm
from classrooms.web.teacher.import_forms import ClassListForm


@login_required
def students(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id)
    context = {"classroom": classroom, "form": ClassListForm(), **_lists(classroom)}
    return render(request, "teacher/students.html", context)


def _lists(classroom: Classroom) -> dict[str, object]:
    everyone = classroom.students.all()
    enrolled = [student for student in everyone if not student.archived_at]
    names = short_names(enrolled)
    return {
        "rows": [(student, names[student.pk]) for student in enrolled],
        "archived": [student for student in everyone if student.archived_at],
        "duplicates": likely_duplicates(everyone),
    }


@login_required
def student(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access_student(request.user, student_id)
    context = {"classroom": student.classroom, "name": student.full_name, "has_played": student.seats.exists()}
    form = StudentForm(request.POST or None, instance=student)
    if form.is_valid():
        student.save(update_fields=form.fields)  # not the rest, which would undo a move made meanwhile
        classroom_changed(student.classroom)
        messages.success(request, "Your changes are saved.")
        return redirect("students", student.classroom_id)
    return render(request, "teacher/student.html", {"form": form, **context})
