"""The summary, and the stories on it and on the console. Both keep asking whether there is anything new."""

from hashlib import sha256
from http import HTTPStatus
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from classrooms.hosting.harm_flags import open_flags
from classrooms.models import ClassSession
from classrooms.reports.approvals import approve, withdraw_approval
from classrooms.reports.freshness import session_freshness
from classrooms.reports.projector.feats import best_names, read_feats
from classrooms.reports.summary import read_summary, waiting_names
from classrooms.signin.access import Right, access_session, may


@login_required
@require_safe
@never_cache
def summary(request: HttpRequest, session_id: int) -> HttpResponse:
    """A substitute gets the stories, to OK them for the finale, and nothing that is for the teacher to rule on."""
    session = access_session(request.user, session_id, Right.RUN)
    behind = not session.is_open and session_freshness(session) != "complete"
    found = read_summary(session)
    shown = {
        "behind": behind,
        "summary": found,
        "totals": read_feats(session, found.deals).totals,
        "best_names": best_names(found),
    }
    if may(request.user, session.classroom, Right.TEACH):
        shown |= {
            "harm_flags": open_flags(session=session),
            "flagged": found.flagged,
            "waiting_names": waiting_names(session, found.deals),
        }
    return _render_if_new(request, "summary/summary.html", session, shown)


@login_required
@never_cache
def stories(request: HttpRequest, session_id: int) -> HttpResponse:
    """A POST gives or withdraws an OK."""
    session = access_session(request.user, session_id, Right.RUN)
    key = request.POST.get("story")
    refused = key if key and not _answer(session, key, request.POST.get("ok")) else None
    return _render_if_new(request, "summary/stories.html", session, {"summary": read_summary(session)}, refused=refused)


def _answer(session: ClassSession, key: str, digest: str | None) -> bool:
    story = next((story for story in read_summary(session).stories if story.key == key), None)
    if story is None or (digest and digest != story.digest):
        return False
    if digest:
        approve(story)
    else:
        withdraw_approval(story.deal)
    return True


def _render_if_new(
    request: HttpRequest, template: str, session: ClassSession, shown: dict[str, Any], **extra: object
) -> HttpResponse:
    """Drawing the same thing again would close what the teacher has unfolded."""
    version = sha256(repr((session.status, shown)).encode()).hexdigest()[:16]
    if request.GET.get("seen") == version:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    context = {"session": session, "classroom": session.classroom, "version": version}
    return render(request, template, context | shown | extra)
