"""A classroom's list of students, and each student's name and supports."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize

from classrooms.hosting.changes import classroom_changed
from classrooms.models import Classroom
from classrooms.roster.lifecycle_merge import likely_duplicates
from classrooms.roster.paste import add_students
from classrooms.roster.short_names import short_names
from classrooms.signin.access import access_classroom, access_student
from classrooms.web.teacher.forms import MoreStudentsForm, StudentForm


@login_required
def students(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id)
    form = MoreStudentsForm(request.POST or None)
    if form.is_valid():
        try:
            added = add_students(classroom, form.cleaned_data["names"])
        except ValidationError as too_many:
            form.add_error("names", too_many)
        else:
            classroom_changed(classroom)
            messages.success(request, _tally(len(added), len(form.cleaned_data["names"]) - len(added)))
            return redirect("students", classroom.pk)
    return render(request, "teacher/students.html", {"classroom": classroom, "form": form, **_lists(classroom)})


def _lists(classroom: Classroom) -> dict[str, object]:
    everyone = classroom.students.all()
    enrolled = [student for student in everyone if not student.archived_at]
    names = short_names(enrolled)
    return {
        "rows": [(student, names[student.pk]) for student in enrolled],
        "archived": [student for student in everyone if student.archived_at],
        "duplicates": likely_duplicates(everyone),
        "has_ids": any(student.school_id for student in enrolled),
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


def _tally(added: int, known: int) -> str:
    tally = f"Added {added} student{pluralize(added)}."
    return f"{tally} {known} {pluralize(known, 'was,were')} here already." if known else tally
