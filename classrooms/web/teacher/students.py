"""A classroom's list of students, and each student's name and supports."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.views.decorators.http import require_POST

from classrooms.hosting.changes import classroom_changed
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
    enrolled = classroom.students.enrolled()
    names = short_names(enrolled)
    rows = [(student, names[student.pk]) for student in enrolled]
    return render(request, "teacher/students.html", {"classroom": classroom, "form": form, "rows": rows})


@login_required
def student(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access_student(request.user, student_id)
    context = {"classroom": student.classroom, "name": student.full_name, "has_played": student.seats.exists()}
    form = StudentForm(request.POST or None, instance=student)
    if form.is_valid():
        classroom_changed(form.save().classroom)
        messages.success(request, "Your changes are saved.")
        return redirect("students", student.classroom_id)
    return render(request, "teacher/student.html", {"form": form, **context})


@login_required
@require_POST
@transaction.atomic
def remove_student(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access_student(request.user, student_id)
    classroom_changed(student.classroom)  # first, because it locks the session against seating the student
    if student.seats.exists():
        messages.error(request, "That student has played, and so stays in the classroom and its reports.")
    else:
        student.delete()
        messages.success(request, "The student is removed.")
    return redirect("students", student.classroom_id)


def _tally(added: int, known: int) -> str:
    tally = f"Added {added} student{pluralize(added)}."
    return f"{tally} {known} {pluralize(known, 'was,were')} here already." if known else tally
