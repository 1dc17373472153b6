"""The way back from Google."""

from django.http import HttpRequest, HttpResponse

from classrooms.signin.google import Purpose, answer_in
from classrooms.web.google import students, teachers


def callback(request: HttpRequest, provider_id: str) -> HttpResponse:
    answer = answer_in(request)
    match answer.purpose:
        case Purpose.TEACHER:
            return teachers.finish_sign_in(request, answer)
        case Purpose.LINK:
            return teachers.finish_link(request, answer)
        case Purpose.STUDENT | None:  # a student's page of trouble also shows teachers their way
            return students.finish(request, answer=answer)
