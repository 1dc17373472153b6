"""What a teacher may open. Something missing and something of another teacher's give the same 404."""

from collections.abc import Mapping
from enum import Enum, auto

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


class Right(Enum):
    READ = auto()  # the reports
    RUN = auto()  # the saved lesson, its console and the projector
    TEACH = auto()  # those, and the roster, supports, settings and corrections
    OWN = auto()  # colleagues, and the end of the year


def teacher_in(cookies: Mapping[str, str]) -> Asker:
    """Who is signed in with these cookies at this moment. A socket outlives the request that opened it."""
    request = HttpRequest()
    request.session = SessionStore(cookies.get(settings.SESSION_COOKIE_NAME))
    return get_user(request)


def classrooms_of(user: Asker, right: Right = Right.TEACH) -> QuerySet[Classroom]:
    return Classroom.objects.filter(teacher_id=user.pk) if user.is_authenticated else Classroom.objects.none()


def access_classroom(user: Asker, classroom_id: int, right: Right = Right.TEACH) -> Classroom:
    return get_object_or_404(classrooms_of(user, right), pk=classroom_id)


def access_student(user: Asker, student_id: int, right: Right = Right.TEACH) -> Student:
    students = Student.objects.select_related("classroom")
    return get_object_or_404(students, pk=student_id, classroom__in=classrooms_of(user, right))


def access_session(user: Asker, session_id: int, right: Right = Right.TEACH) -> ClassSession:
    sessions = ClassSession.objects.select_related("classroom")
    return get_object_or_404(sessions, pk=session_id, classroom__in=classrooms_of(user, right))


def access_table(user: Asker, table_id: int, right: Right = Right.TEACH) -> SessionTable:
    tables = SessionTable.objects.select_related("session__classroom")
    return get_object_or_404(tables, pk=table_id, session__classroom__in=classrooms_of(user, right))
