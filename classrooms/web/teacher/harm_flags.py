from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from classrooms.hosting import harm_flags
from classrooms.signin.access import access_session


@login_required
@require_POST
def acknowledge(request: HttpRequest, session_id: int) -> HttpResponse:
    session = access_session(request.user, session_id)
    chosen = request.POST.get("flag")
    if found := [flag.id for flag in harm_flags.open_flags(session=session) if str(flag.id) == chosen]:
        harm_flags.acknowledge(session.pk, found)
        messages.success(request, "Acknowledged. Nobody else has been told.")
    if (page := request.POST.get("page")) in ("session_report", "session_summary"):
        return redirect(page, session.pk)
    return redirect("classroom", session.classroom_id)
