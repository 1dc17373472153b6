from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, JsonResponse

from classrooms.reports.freshness import catch_up
from classrooms.reports.typed import typed_in
from classrooms.signin.access import access_session


@login_required
def records(request: HttpRequest, session_id: int) -> JsonResponse:
    session = access_session(request.user, session_id)
    behind = catch_up(session.classroom_id)  # first, so that "not behind" holds for what is read next
    return JsonResponse({"behind": behind, **typed_in(session)})
