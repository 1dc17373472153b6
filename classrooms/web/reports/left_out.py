"""Leaving a session out of one student's figures, and counting it again. No record changes, so it shows at once."""

import re

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from classrooms.models import ClassSession, LeftOutSession, Tally
from classrooms.signin.access import access_student


@login_required
@require_POST
def leave_out(request: HttpRequest, student_id: int) -> HttpResponse:
    """It is for the student's present teachers to say, also about a session in an earlier classroom."""
    student = access_student(request.user, student_id)
    chosen = request.POST.get("session", "")
    if not re.fullmatch("[0-9]{1,9}", chosen):
        messages.error(request, "Choose a session first.")
        return redirect("student_progress", student_id)
    played = Tally.objects.filter(session=OuterRef("pk"), seat__student=student)
    session = get_object_or_404(ClassSession, Exists(played), pk=chosen)
    if "undo" in request.POST:
        student.left_out_sessions.filter(session=session).delete()
        messages.success(request, "The session counts for this student again.")
    else:
        LeftOutSession.objects.get_or_create(student=student, session=session)
        messages.success(request, "This student’s play in that session is left out. Others’ still counts.")
    if request.POST.get("page") == "session_report":
        return redirect("session_report", session.pk)
    return redirect("student_progress", student_id)
