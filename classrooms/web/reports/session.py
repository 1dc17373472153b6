"""One session, for people and for programs. Freshness is asked first, so that "not behind" holds for what is read."""

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render

from classrooms.hosting.harm_flags import open_flags
from classrooms.reports.freshness import session_freshness
from classrooms.reports.recall_grid import recall_grids
from classrooms.reports.session import session_outline, session_report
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
def recall(request: HttpRequest, session_id: int) -> HttpResponse:
    """One table at a time, the first unless another is asked for."""
    session = access_session(request.user, session_id, Right.READ)
    freshness, outline = session_freshness(session), session_outline(session)
    wanted = request.GET.get("table")
    table_id = next((pk for pk in outline.tables if wanted in (None, str(pk))), None)
    if table_id is None and wanted is not None:
        raise Http404
    context = {
        "classroom": session.classroom,
        "session": session,
        "freshness": freshness,
        "report": outline,
        "table_id": table_id,
        "grids": recall_grids(session_id, table_id, outline.names) if table_id else [],
    }
    return render(request, "reports/session_recall.html", context)


@login_required
def records(request: HttpRequest, session_id: int) -> JsonResponse:
    session = access_session(request.user, session_id, Right.READ)
    return JsonResponse({"behind": session_freshness(session) != "complete", **typed_in(session)})
