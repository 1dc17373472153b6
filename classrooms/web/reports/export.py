"""The measures and the log as files, for the dates and the search that the screen shows."""

from collections.abc import Sequence

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.views.decorators.cache import never_cache

from classrooms import audit
from classrooms.audit import Action
from classrooms.models import Classroom
from classrooms.reports.export import log, measures
from classrooms.reports.export.sheets import Column, Sheet, as_csv, as_workbook
from classrooms.reports.freshness import classroom_freshness
from classrooms.reports.history import local_time, read_history
from classrooms.reports.log.search import Log
from classrooms.reports.period import Period, long_day
from classrooms.signin.access import Right, access_classroom, account_of
from classrooms.web.reports.log import SearchForm
from classrooms.web.reports.period import period_of

EXPORTS = [
    ("measures", "Measures, by student", "A row for each student: every figure, what it rests on, and its trend."),
    ("sessions", "Measures, by session", "A row for each student and session, for charts of your own."),
    ("log", "The log", "A row for each sentence, word and name."),
]
MEASURE_SHEETS = {"measures": measures.students_sheet, "sessions": measures.sessions_sheet}
CONTENT_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


@login_required
def page(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id, Right.READ)
    context = {"classroom": classroom, "freshness": classroom_freshness(classroom.pk), "period": period_of(request)}
    return render(request, "reports/export.html", {**context, "exports": EXPORTS})


@login_required
@never_cache
def file(request: HttpRequest, classroom_id: int, subject: str, extension: str) -> HttpResponse:
    classroom, period = access_classroom(request.user, classroom_id, Right.READ), period_of(request)
    if extension not in CONTENT_TYPES or subject not in ("log", *MEASURE_SHEETS):
        raise Http404
    is_behind = classroom_freshness(classroom.pk) != "complete"
    about = _about_the_file(classroom, period, is_behind)
    if subject == "log":
        form = SearchForm.addressed_by(request, classroom)
        if not form.is_valid():
            return redirect(f"{reverse('log', args=[classroom.pk])}?{request.GET.urlencode()}")
        sheet = log.log_sheet(Log(classroom, form.search, form.students))
        about += [("Search", form.in_words), *log.ABOUT]
    else:
        roster = list(classroom.students.enrolled())
        history = read_history(classroom, following=[student.pk for student in roster], period=period)
        sheet = MEASURE_SHEETS[subject](history, roster)
        about += measures.ABOUT
    content = as_csv(sheet) if extension == "csv" else as_workbook([sheet, _about_sheet(about)])
    disposition = content_disposition_header(True, f"{_file_name(classroom, subject, period, is_behind)}.{extension}")
    action = Action.EXPORTED_LOG if subject == "log" else Action.EXPORTED_MEASURES
    audit.record(action, account_of(request), classroom=classroom)
    return HttpResponse(content, CONTENT_TYPES[extension], headers={"Content-Disposition": disposition})


def _about_the_file(classroom: Classroom, period: Period, is_behind: bool) -> list[tuple[str, str]]:
    made = long_day(local_time(timezone.now(), classroom).date())
    return [
        (
            "Classroom",
            f"{classroom.name} (a demo: these students are made up)" if classroom.is_demo else classroom.name,
        ),
        ("Dates", f"{period.label}, in {classroom.time_zone} time"),
        ("Exported", f"{made}, while the newest play was still being added" if is_behind else made),
    ]


def _about_sheet(rows: Sequence[tuple[str, str]]) -> Sheet:
    return Sheet("About", [Column("About", 40, wraps=True), Column("What it means", 110, wraps=True)], rows)


def _file_name(classroom: Classroom, subject: str, period: Period, is_behind: bool) -> str:
    """A CSV file has nowhere else to say that it is made up, or incomplete."""
    first, last = period.first and f"from {period.first}", period.last and f"to {period.last}"
    parts = (classroom.is_demo and "made up", classroom.name, subject, first, last, is_behind and "incomplete")
    return slugify(" ".join(part for part in parts if part))
