from typing import Any

from asgiref.sync import sync_to_async
from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin

from classrooms.signin.passes import substitute_in

GUARDED_BY_RIGHTS = {"classroom_id", "session_id", "student_id"}


class SubstituteMiddleware(MiddlewareMixin):
    """Makes a pass's holder the user, but only for views that ask for a right in some classroom.

    To every other view, such as the account pages or a new classroom, a substitute is a stranger.
    """

    async_capable = False

    def process_view(self, request: HttpRequest, view: Any, args: Any, kwargs: dict[str, Any]) -> None:
        if GUARDED_BY_RIGHTS.isdisjoint(kwargs) or request.user.is_authenticated:
            return
        if substitute := substitute_in(request.session):
            request.user = substitute
            request.auser = sync_to_async(lambda: substitute)
