from classrooms.models.corrections import Correction
from classrooms.models.roster import Classroom, Student
from classrooms.models.sessions import Claim, ClassSession, Seat, SessionTable
from classrooms.models.teachers import Invitation, Teacher

__all__ = [
    "Claim",
    "ClassSession",
    "Classroom",
    "Correction",
    "Invitation",
    "Seat",
    "SessionTable",
    "Student",
    "Teacher",
]
