"""What a student chooses for themselves: an avatar, and how the game looks and sounds."""

from http import HTTPStatus
from typing import Literal

import msgspec
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseForbidden
from django.views.decorators.http import require_POST

from classrooms.hosting.changes import classroom_changed
from classrooms.models import Student
from classrooms.models.avatars import Avatar
from classrooms.signin.students import admitted_student


class Choices(msgspec.Struct, forbid_unknown_fields=True):
    avatar: Avatar | None = None
    preferences: dict[Literal["sound", "voice", "largeText", "highContrast", "calm"], bool] | None = None


@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    student = admitted_student(request.COOKIES)
    if student is None:
        return HttpResponseForbidden()
    try:
        choices = msgspec.json.decode(request.body, type=Choices)
    except msgspec.DecodeError as error:
        return HttpResponseBadRequest(str(error), content_type="text/plain")
    row = Student.objects.filter(pk=student.pk)
    if choices.preferences is not None:
        row.update(preferences=choices.preferences)
    if choices.avatar and choices.avatar != student.avatar:
        row.update(avatar=choices.avatar)
        classroom_changed(student.classroom)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)
