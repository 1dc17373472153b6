"""Family pages and practice lists, and the page on which the teacher prepares them."""

from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from classrooms.models import Classroom, FamilyComment, Student
from classrooms.models.printing import LONGEST_COMMENT
from classrooms.reports.freshness import classroom_freshness
from classrooms.reports.history import Tallies, read_attendance, read_history
from classrooms.reports.printing.comments import Draft, comments_for, others_named, save_draft
from classrooms.reports.printing.family import FEWEST_SESSIONS, family_pages
from classrooms.reports.printing.words import WordsForHome
from classrooms.signin.access import Right, access_classroom, access_student
from classrooms.web.reports.period import period_of

WORDS_A_LIST = 10


@dataclass(frozen=True, slots=True)
class CommentRow:
    student: Student
    sessions: int
    stored: FamilyComment
    text: str
    problem: str
    others_named: list[str]


@login_required
def desk(request: HttpRequest, classroom_id: int) -> HttpResponse:
    return _desk(request, access_classroom(request.user, classroom_id, Right.READ), {})


@login_required
@require_POST
def save_comments(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id, Right.TEACH)
    refused = {}
    for student in classroom.students.all():
        if (draft := _draft(request.POST, student)) and (problem := save_draft(classroom, student, draft)):
            refused[student.pk] = draft.text, problem
    if refused:
        return _desk(request, classroom, refused)
    if "quietly" in request.POST:
        return HttpResponse(status=204)
    messages.success(request, "The comments and languages are saved.")
    return redirect("printing", classroom.pk)


@login_required
def family(request: HttpRequest, classroom_id: int | None = None, student_id: int | None = None) -> HttpResponse:
    classroom, students = _whom(request, classroom_id, student_id)
    about = _about(classroom)
    history = read_history(classroom, following=[student.pk for student in students], period=period_of(request))
    pages = family_pages(classroom, students, history)
    context = {"pages": pages, "starting": [page.student for page in pages if page.is_a_start]}
    return render(request, "print/family.html", about | context)


@login_required
def practice(request: HttpRequest, classroom_id: int | None = None, student_id: int | None = None) -> HttpResponse:
    classroom, students = _whom(request, classroom_id, student_id)
    about, played = _about(classroom), _attendance(request, classroom, students)
    lists = WordsForHome(classroom, played).to_practice(played, WORDS_A_LIST)
    comments = comments_for(classroom, students)
    context = {
        "pages": [(student, comments[student.pk].language, own) for student in students if (own := lists[student.pk])],
        "without": [student for student in students if not lists[student.pk]],
    }
    return render(request, "print/practice.html", about | context)


def _desk(request: HttpRequest, classroom: Classroom, refused: dict[int, tuple[str, str]]) -> HttpResponse:
    students = list(classroom.students.enrolled())
    played, comments = _attendance(request, classroom, students), comments_for(classroom, students)
    rows = []
    for student in students:
        stored, sessions = comments[student.pk], len(played[student.pk])
        text, problem = refused.get(student.pk, (stored.text, ""))
        rows.append(CommentRow(student, sessions, stored, text, problem, others_named(text, student, students)))
    limits = {"longest": LONGEST_COMMENT, "fewest_sessions": FEWEST_SESSIONS, "languages": settings.LANGUAGES}
    return render(request, "print/desk.html", {**_about(classroom), **limits, "rows": rows, "refused": refused})


def _draft(data: QueryDict, student: Student) -> Draft | None:
    """None if the form did not have this student, or changed nothing."""
    fields = ("text", "text_was", "language", "language_was")
    draft = Draft(*(_tidy(data.get(f"{field}_{student.pk}", "")) for field in fields))
    return draft if (draft.text, draft.language) != (draft.text_was, draft.language_was) else None


def _tidy(text: str) -> str:
    """Browsers count a line break as one character and send it as two."""
    return "\n".join(text.replace("\0", "").splitlines()).strip()


def _whom(request: HttpRequest, classroom_id: int | None, student_id: int | None) -> tuple[Classroom, list[Student]]:
    if classroom_id is not None:
        classroom = access_classroom(request.user, classroom_id, Right.READ)
        return classroom, list(classroom.students.enrolled())
    assert student_id is not None
    student = access_student(request.user, student_id, Right.READ)
    return student.classroom, [student]


def _attendance(request: HttpRequest, classroom: Classroom, students: list[Student]) -> dict[int, Tallies]:
    ids = [student.pk for student in students]
    history = read_attendance(classroom, ids[0] if len(ids) == 1 else None, ids, period_of(request))
    return {pk: history.of(pk) for pk in ids}


def _about(classroom: Classroom) -> dict[str, Any]:
    """Ask before reading what will be printed, so that "not behind" holds for it."""
    return {"classroom": classroom, "freshness": classroom_freshness(classroom.pk)}
