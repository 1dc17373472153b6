"""Who may do what in a classroom. Something missing and something forbidden give the same 404."""

from collections.abc import Mapping
from enum import Enum, auto

from django.conf import settings
from django.contrib.auth import get_user
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.db import SessionStore
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from classrooms.models import Classroom, ClassSession, Colleague, SessionTable, Student, Teacher
from classrooms.signin.passes import Substitute, substitute_in

Asker = AbstractBaseUser | AnonymousUser


class Right(Enum):
    READ = auto()  # the reports
    RUN = auto()  # the saved lesson, its console and the projector
    TEACH = auto()  # those, and the roster, supports, settings and corrections
    OWN = auto()  # colleagues, and the end of the year


# The owner has every right, and a substitute only RUN.
RIGHTS_OF_ROLE: dict[str, set[Right]] = {
    Colleague.Role.CO_TEACHER: {Right.READ, Right.RUN, Right.TEACH},
    Colleague.Role.COACH: {Right.READ},
}
ENDED_BY_ARCHIVING = {Right.RUN, Right.TEACH}


def teacher_in(cookies: Mapping[str, str]) -> Asker:
    """Who is signed in with these cookies at this moment. A socket outlives the request that opened it."""
    request = HttpRequest()
    request.session = SessionStore(cookies.get(settings.SESSION_COOKIE_NAME))
    user = get_user(request)
    return user if user.is_authenticated else substitute_in(request.session) or user


def account_of(request: HttpRequest) -> Teacher:
    """For a view that has already turned strangers and substitutes away."""
    assert isinstance(request.user, Teacher)
    return request.user


def access_administration(user: Asker) -> Teacher:
    """An administrator manages accounts and data, which gives no right to read a classroom."""
    if isinstance(user, Teacher) and user.is_administrator:
        return user
    raise Http404


def rights_in(user: Asker, classroom: Classroom) -> set[Right]:
    rights = _rights_by_role(user, classroom)
    return rights - ENDED_BY_ARCHIVING if classroom.archived_at else rights


def _rights_by_role(user: Asker, classroom: Classroom) -> set[Right]:
    if isinstance(user, Substitute):
        return {Right.RUN} if user.held.classroom_id == classroom.pk else set()
    if not isinstance(user, Teacher):
        return set()
    if user.pk == classroom.teacher_id:
        return set(Right)
    role = classroom.colleagues.filter(teacher=user).values_list("role", flat=True).first()
    return RIGHTS_OF_ROLE[role] if role else set()


def may(user: Asker, classroom: Classroom, right: Right) -> bool:
    return right in rights_in(user, classroom)


def classrooms_of(user: Asker, right: Right = Right.TEACH) -> QuerySet[Classroom]:
    if isinstance(user, Substitute) and right is Right.RUN:
        return Classroom.objects.filter(pk=user.held.classroom_id)
    if not isinstance(user, Teacher):
        return Classroom.objects.none()
    roles = [role for role, rights in RIGHTS_OF_ROLE.items() if right in rights]
    shared = Colleague.objects.filter(teacher=user, role__in=roles).values("classroom")
    classrooms = Classroom.objects.filter(Q(teacher=user) | Q(pk__in=shared))
    return classrooms.filter(archived_at=None) if right in ENDED_BY_ARCHIVING else classrooms


def sessions_of(user: Asker, right: Right = Right.TEACH) -> QuerySet[ClassSession]:
    """A substitute has none that was over before the pass was first used."""
    sessions = ClassSession.objects.filter(classroom__in=classrooms_of(user, right))
    if isinstance(user, Substitute):
        return sessions.filter(~Q(status=ClassSession.Status.CLOSED) | Q(closed_at__gte=user.held.first_used_at))
    return sessions


def access_classroom(user: Asker, classroom_id: int, right: Right = Right.TEACH) -> Classroom:
    return get_object_or_404(classrooms_of(user, right), pk=classroom_id)


def access_student(user: Asker, student_id: int, right: Right = Right.TEACH) -> Student:
    students = Student.objects.select_related("classroom")
    return get_object_or_404(students, pk=student_id, classroom__in=classrooms_of(user, right))


def access_session(user: Asker, session_id: int, right: Right = Right.TEACH) -> ClassSession:
    return get_object_or_404(sessions_of(user, right).select_related("classroom"), pk=session_id)


def access_table(user: Asker, table_id: int, right: Right = Right.TEACH) -> SessionTable:
    tables = SessionTable.objects.select_related("session__classroom")
    return get_object_or_404(tables, pk=table_id, session__in=sessions_of(user, right))
