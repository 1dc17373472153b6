"""One classroom's school year, played by robots with the real rules, lexicon and recorders."""

from datetime import timedelta

from django.utils import timezone

from classrooms.demo.history import GAMES_IN_TURN, THEME, THEME_WORDS, play_session
from classrooms.models import Classroom, ClassSession, Colleague, SessionTable, Student, Teacher
from classrooms.reports.approvals import approve
from classrooms.reports.summary import read_summary
from classrooms.simulation.roster import made_up_names

STUDENTS, SESSIONS = 30, 36
STORIES_KEPT = 2  # of each session, for the storybook
OWNER, COACH, PASSWORD = "teacher@school.example", "coach@school.example", "a made-up password"


def play_year(students: int = STUDENTS, sessions: int = SESSIONS) -> Classroom:
    """A session a week, up to yesterday, each until its bell."""
    owner, coach = (Teacher.objects.create_user(email, PASSWORD) for email in (OWNER, COACH))
    classroom = owner.classrooms.create(name="Made-up class")
    classroom.colleagues.create(teacher=coach, role=Colleague.Role.COACH)
    names = map(str.split, made_up_names(students))
    Student.objects.bulk_create(Student(classroom=classroom, first_name=first, last_name=last) for first, last in names)
    for number in range(sessions):
        play_session(session := _plan_session(classroom, number, weeks_ago=sessions - 1 - number))
        for story in read_summary(session).stories[:STORIES_KEPT]:
            approve(story)
    SessionTable.objects.update(settled=True)  # as the sweep would have, months ago
    return classroom


def _plan_session(classroom: Classroom, number: int, weeks_ago: int) -> ClassSession:
    session = ClassSession(classroom=classroom, game=GAMES_IN_TURN[number % len(GAMES_IN_TURN)])
    session.opened_at = timezone.now() - timedelta(days=1, weeks=weeks_ago)
    session.closed_at = session.bell = session.opened_at + timedelta(minutes=session.minutes)
    session.status = ClassSession.Status.CLOSED
    if session.game == "story":
        session.prompt, session.target_words = THEME, "\n".join(THEME_WORDS)
    session.save()
    return session
