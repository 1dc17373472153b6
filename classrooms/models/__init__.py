from classrooms.models.approvals import StoryApproval
from classrooms.models.audit import AuditEntry
from classrooms.models.colleagues import Colleague, SubstitutePass
from classrooms.models.corrections import Correction, LeftOutSession
from classrooms.models.erasures import Erasure
from classrooms.models.harm_flags import HarmFlag
from classrooms.models.lessons import SavedLesson
from classrooms.models.notes import Note
from classrooms.models.practice import Practice
from classrooms.models.printing import FamilyComment, Storybook
from classrooms.models.records import RecordedDeal, Tally
from classrooms.models.records_story import RecallAttempt, StorySentence, StoryWord
from classrooms.models.records_wes_x_can import CelebrityAnswer
from classrooms.models.retention import NoticeClock, Retention
from classrooms.models.roster import Classroom, Handover, Student
from classrooms.models.seating import KeptApart, PlannedSeat
from classrooms.models.sessions import Claim, ClassSession, Seat, SessionTable
from classrooms.models.sign_in import KnownBrowser, SignIn, WrongGuess
from classrooms.models.teachers import Invitation, Teacher

__all__ = [
    "AuditEntry",
    "CelebrityAnswer",
    "Claim",
    "ClassSession",
    "Classroom",
    "Colleague",
    "Correction",
    "Erasure",
    "FamilyComment",
    "Handover",
    "HarmFlag",
    "Invitation",
    "KeptApart",
    "KnownBrowser",
    "LeftOutSession",
    "Note",
    "NoticeClock",
    "PlannedSeat",
    "Practice",
    "RecallAttempt",
    "RecordedDeal",
    "Retention",
    "SavedLesson",
    "Seat",
    "SessionTable",
    "SignIn",
    "StoryApproval",
    "StorySentence",
    "StoryWord",
    "Storybook",
    "Student",
    "SubstitutePass",
    "Tally",
    "Teacher",
    "WrongGuess",
]
