"""What a student chooses for themselves: an avatar, and how the game looks and sounds."""

from http import HTTPStatus
from typing import Literal

import msgspec
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseForbidden, JsonResponse
from django.views.decorators.http import require_POST

from classrooms.hosting.changes import classroom_changed
from classrooms.models import Student
from classrooms.models.avatars import Avatar
from classrooms.signin.students import admitted_student
from classrooms.web.allowance import changes_by


class Choices(msgspec.Struct, forbid_unknown_fields=True):
    avatar: Avatar | None = None
    preferences: dict[Literal["sound", "voice", "largeText", "highContrast", "calm"], bool] = {}


@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    """Answers with all of the student's preferences."""
    student = admitted_student(request.COOKIES)
    if student is None:
        return HttpResponseForbidden()
    try:
        choices = msgspec.json.decode(request.body, type=Choices)
    except (msgspec.DecodeError, UnicodeError) as error:
        return HttpResponseBadRequest(str(error), content_type="text/plain")
    if not changes_by(student.pk).spend():
        return HttpResponse(status=HTTPStatus.TOO_MANY_REQUESTS)
    row = Student.objects.filter(pk=student.pk)
    preferences = student.preferences | choices.preferences
    if choices.preferences:
        row.update(preferences=preferences)
    if choices.avatar and choices.avatar != student.avatar:
        row.update(avatar=choices.avatar)
        classroom_changed(student.classroom)
    return JsonResponse(preferences)
