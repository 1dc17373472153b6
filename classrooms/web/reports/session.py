"""One session, for people and for programs. Freshness is asked first, so that "not behind" holds for what is read."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from classrooms.hosting.harm_flags import open_flags
from classrooms.reports.freshness import session_freshness
from classrooms.reports.session import session_report
from classrooms.reports.targets import session_targets
from classrooms.reports.typed import typed_in
from classrooms.signin.access import Right, access_session, may


@login_required
def report(request: HttpRequest, session_id: int) -> HttpResponse:
    session = access_session(request.user, session_id, Right.READ)
    context = {
        "classroom": session.classroom,
        "session": session,
        "freshness": session_freshness(session),
        "report": session_report(session),
        "targets": session_targets(session),
        "harm_flags": open_flags(session=session) if may(request.user, session.classroom, Right.TEACH) else [],
    }
    return render(request, "reports/session.html", context)


@login_required
def records(request: HttpRequest, session_id: int) -> JsonResponse:
    session = access_session(request.user, session_id, Right.READ)
    return JsonResponse({"behind": session_freshness(session) != "complete", **typed_in(session)})
