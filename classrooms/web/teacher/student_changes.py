"""Merging, moving, archiving, restoring and removing one student."""

from collections.abc import Callable
from copy import copy

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from classrooms.models import Student, Tally
from classrooms.roster import lifecycle
from classrooms.roster.lifecycle_merge import fill_in, have_two_emails, have_two_ids, merge_students
from classrooms.signin.access import Right, access_student, account_of, classrooms_of, may
from classrooms.web.refusals import attempt, attempt_and_tell
from classrooms.web.teacher.student_forms import MergeForm, MoveForm


@login_required
def merge(request: HttpRequest, student_id: int) -> HttpResponse:
    """A GET that names the other entry shows what a POST would do."""
    student = access_student(request.user, student_id)
    form = MergeForm(request.POST or request.GET or None, student)
    context = {"classroom": student.classroom, "student": student, "form": form}
    if not form.is_valid():
        return render(request, "teacher/student_merge.html", context)
    other = form.cleaned_data["other"]
    if request.method == "POST" and attempt(form, lambda: merge_students(student, other, account_of(request))):
        messages.success(request, "The two entries are now one, with the history of both.")
        return redirect("students", student.classroom_id)
    return render(request, "teacher/student_merge.html", context | _what_merging_does(student, other))


def _what_merging_does(kept: Student, other: Student) -> dict[str, object]:
    fill_in(merged := copy(kept), other)
    tallies = Tally.objects.filter(seat__student__in=[kept, other])
    each = dict(tallies.values_list("seat__student").annotate(Count("session", distinct=True)))
    sessions = tallies.values("session").distinct().count()
    return {
        "other": other,
        "merged": merged,
        "entries": [(entry, each.get(entry.pk, 0)) for entry in (kept, other)],
        "sessions": sessions,
        "shared_sessions": sum(each.values()) - sessions,
        "ids_differ": have_two_ids(kept, other),
        "emails_differ": have_two_emails(kept, other),
        "busy": lifecycle.in_open_session([kept, other]),
    }


@login_required
def move(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access_student(request.user, student_id)
    destinations = classrooms_of(request.user).filter(is_demo=False).exclude(pk=student.classroom_id)
    if not may(request.user, student.classroom, Right.OWN):  # a co-teacher takes no records out of the owner's reach
        destinations = destinations.filter(teacher=student.classroom.teacher_id)
    form = MoveForm(request.POST or None, destinations)
    if attempt(form, lambda: lifecycle.move_students([student], form.cleaned_data["classroom"], account_of(request))):
        messages.success(request, "The student is now in this classroom, with their history.")
        return redirect("students", form.cleaned_data["classroom"].pk)
    context = {"classroom": student.classroom, "student": student, "form": form}
    return render(request, "teacher/student_move.html", context)


@login_required
@require_POST
def archive(request: HttpRequest, student_id: int) -> HttpResponse:
    done = "The student is archived. The history is kept, under “Archived” below the list."
    return _change(request, student_id, lifecycle.archive_student, done)


@login_required
@require_POST
def restore(request: HttpRequest, student_id: int) -> HttpResponse:
    return _change(request, student_id, lifecycle.restore_student, "The student is back in the class.")


@login_required
@require_POST
def remove(request: HttpRequest, student_id: int) -> HttpResponse:
    done = "The student is removed."
    return _change(request, student_id, lambda student: lifecycle.remove_student(student, account_of(request)), done)


def _change(request: HttpRequest, student_id: int, change: Callable[[Student], None], done: str) -> HttpResponse:
    student = access_student(request.user, student_id)
    if attempt_and_tell(request, lambda: change(student), done):
        return redirect("students", student.classroom_id)
    return redirect("student", student_id)
