"""What a teacher may open. Something missing and something of another teacher's give the same 404."""

from collections.abc import Mapping

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.db import SessionStore
from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from classrooms.models import Classroom, ClassSession, SessionTable, Student

Asker = AbstractBaseUser | AnonymousUser


def teacher_in(cookies: Mapping[str, str]) -> Asker:
    """Who is signed in with these cookies at this moment. A socket outlives the request that opened it."""
    request = HttpRequest()
    request.session = SessionStore(cookies.get(settings.SESSION_COOKIE_NAME))
    return get_user(request)


def classrooms_of(user: Asker) -> QuerySet[Classroom]:
    return Classroom.objects.filter(teacher_id=user.pk) if user.is_authenticated else Classroom.objects.none()


def access_classroom(user: Asker, classroom_id: int) -> Classroom:
    return get_object_or_404(classrooms_of(user), pk=classroom_id)


def access_student(user: Asker, student_id: int) -> Student:
    students = Student.objects.select_related("classroom")
    return get_object_or_404(students, pk=student_id, classroom__in=classrooms_of(user))


def access_session(user: Asker, session_id: int) -> ClassSession:
    sessions = ClassSession.objects.select_related("classroom")
    return get_object_or_404(sessions, pk=session_id, classroom__in=classrooms_of(user))


def access_table(user: Asker, table_id: int) -> SessionTable:
    tables = SessionTable.objects.select_related("session__classroom")
    return get_object_or_404(tables, pk=table_id, session__classroom__in=classrooms_of(user))
