"""What a substitute sees before the console: the pass's code, then one button."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from classrooms import audit
from classrooms.hosting.changes import open_sessions
from classrooms.hosting.sessions import saved_lesson
from classrooms.signin import passes
from classrooms.signin.access import Right, access_classroom
from classrooms.web.colleagues.forms import PassCodeForm
from classrooms.web.student import guesses


def sign_in(request: HttpRequest) -> HttpResponse:
    form = PassCodeForm(request.POST or None)
    if form.is_bound and guesses.used_up(request, None):
        return render(request, "429.html", status=429)
    if form.is_valid():
        held = form.cleaned_data["code"]
        audit.record(audit.Action.USED_PASS, None, teacher=held.issued_by, classroom=held.classroom)
        passes.sign_in(request, held)
        return redirect("substitute_lesson", held.classroom_id)
    if form.has_error("code", "wrong"):
        guesses.count_wrong(request)
    return render(
        request, "colleagues/substitute.html", {"form": form, "in_use": passes.substitute_in(request.session)}
    )


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    request.session.pop(passes.SESSION_KEY, None)
    return redirect("substitute")


@login_required
def lesson(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id, Right.RUN)
    context = {
        "classroom": classroom,
        "lesson": saved_lesson(classroom),
        "size": classroom.students.enrolled().count(),
        "open_session": open_sessions().filter(classroom=classroom).first(),
    }
    return render(request, "colleagues/lesson.html", context)
