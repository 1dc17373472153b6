"""Whatever ends a teacher's access must change the grounds, or an open console would not be checked in time."""

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from classrooms.models import Classroom, ClassSession, Colleague, Teacher
from classrooms.signin.access import Right, sessions_of, teacher_in
from classrooms.signin.grounds import read_grounds

FOR_ANYONE = {
    "signing out": lambda teacher: Session.objects.all().delete(),
    "expiry": lambda teacher: Session.objects.update(expire_date=timezone.now()),
    "a new password": lambda teacher: Teacher.objects.filter(pk=teacher.pk).update(password="!another"),
    "a closed account": lambda teacher: Teacher.objects.filter(pk=teacher.pk).update(is_active=False),
    "archiving": lambda teacher: Classroom.objects.update(archived_at=timezone.now()),
    "deletion": lambda teacher: ClassSession.objects.all().delete(),
}
ENDINGS = [
    *(pytest.param(who, end, id=f"{who}: {name}") for name, end in FOR_ANYONE.items() for who in ("owner", "other")),
    pytest.param("owner", lambda _: Classroom.objects.update(teacher=Colleague.objects.get().teacher), id="handover"),
    pytest.param("other", lambda _: Colleague.objects.update(role=Colleague.Role.COACH), id="a lesser role"),
    pytest.param("other", lambda _: Colleague.objects.all().delete(), id="removal"),
]


@pytest.mark.django_db
@pytest.mark.parametrize(("who", "end"), ENDINGS)
def test_losing_access_changes_the_grounds(client, settings, who, end):
    teachers = {name: Teacher.objects.create_user(f"{name}@school.example") for name in ("owner", "other")}
    classroom = teachers["owner"].classrooms.create(name="Made-up class")
    classroom.colleagues.create(teacher=teachers["other"], role=Colleague.Role.CO_TEACHER)
    client.force_login(teachers[who])
    key = client.session.session_key
    consoles = [(key, classroom.sessions.create(game="story").pk)]

    def is_allowed():
        return sessions_of(teacher_in({settings.SESSION_COOKIE_NAME: key}), Right.RUN).exists()

    before = read_grounds(consoles)
    assert is_allowed()
    assert read_grounds(consoles) == before
    end(teachers[who])
    assert read_grounds(consoles) != before
    assert not is_allowed()
