"""The log's page. A search is posted, and its text is kept with the sign-in: the address holds only a ticket for it."""

from functools import cache, cached_property
from secrets import token_hex
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from classrooms.models import Classroom, Student
from classrooms.privacy.erasing_texts import LOG_SEARCHES
from classrooms.reports.figures import counted
from classrooms.reports.freshness import classroom_freshness
from classrooms.reports.log.kinds import NAMES, RECALLS, SENTENCES, WORDS, Kind, Line
from classrooms.reports.log.search import Log, Search
from classrooms.reports.period import Period
from classrooms.roster.short_names import short_names
from classrooms.signin.access import Right, access_classroom
from classrooms.web.reports.period import PeriodForm, keep_period, period_of
from games.rules.registry import GAMES

Link = tuple[str, str]  # its text and its address

LINES_A_PAGE = 50
LONGEST_SEARCH = 100
SEARCHES_KEPT = 20
IN_THE_ADDRESS = ("student", "game", "kind", "taken_back")
KINDS: dict[str, tuple[str, tuple[Kind, ...]]] = {
    "": ("Sentences, words and names", (SENTENCES, WORDS, NAMES)),
    **{kind.name: (f"{kind.noun.capitalize()}s", (kind,)) for kind in (SENTENCES, WORDS, NAMES, RECALLS)},
    "all": ("Everything", (SENTENCES, WORDS, NAMES, RECALLS)),
}


class SearchForm(PeriodForm):
    text = forms.CharField(
        required=False,
        max_length=LONGEST_SEARCH,
        widget=forms.SearchInput({"autocomplete": "off", "spellcheck": "false"}),
    )
    student = forms.TypedChoiceField(
        required=False,
        coerce=int,
        empty_value=None,
        error_messages={"invalid_choice": "Choose a student of this class."},
    )
    game = forms.ChoiceField(
        required=False, choices=[("", "Both games"), *((key, game.title) for key, game in GAMES.items())]
    )
    kind = forms.ChoiceField(label="Show", required=False, choices=[(key, kind[0]) for key, kind in KINDS.items()])
    taken_back = forms.BooleanField(label="Include what you took back", required=False)

    def __init__(self, data: Any, classroom: Classroom) -> None:
        super().__init__(data, label_suffix="")
        self.students = Student.objects.ever_in(classroom)
        self.fields["student"].choices = lambda: self.names.items()  # type: ignore[attr-defined]

    @cached_property
    def names(self) -> dict[int, str]:
        return short_names(self.students)

    @classmethod
    def addressed_by(cls, request: HttpRequest, classroom: Classroom) -> "SearchForm":
        period, ticket = period_of(request), request.GET.get("search")
        text = dict(request.session.get(LOG_SEARCHES, ())).get(ticket, "")
        form = cls({**request.GET.dict(), "text": text, "first": period.first, "last": period.last}, classroom)
        if ticket and not text:
            form.add_error("text", "That search is no longer kept. Type it again.")
        return form

    @property
    def search(self) -> Search:
        asked = self.cleaned_data
        period = Period(asked["first"], asked["last"])
        return Search(
            asked["text"], asked["student"], asked["game"], KINDS[asked["kind"]][1], asked["taken_back"], period
        )

    @property
    def in_words(self) -> str:
        search = self.search
        parts = (
            KINDS[self.cleaned_data["kind"]][0],
            search.text and f"with “{search.text}”",
            search.student and f"by {self.names[search.student]}",
            search.game and f"in {GAMES[search.game].title}",
            search.with_taken_back and "including what was taken back",
        )
        return ", ".join(part for part in parts if part)


@login_required
def page(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id, Right.READ)
    form = SearchForm(request.POST, classroom) if request.POST else SearchForm.addressed_by(request, classroom)
    if request.POST and form.is_valid():
        keep_period(request, form.search.period)
        return redirect(f"{request.path}?{_address_of(request, form)}".rstrip("?"))
    context: dict[str, Any] = {"classroom": classroom, "freshness": classroom_freshness(classroom.pk), "form": form}
    if form.is_valid():
        log = Log(classroom, form.search, form.students)
        lines = Paginator[Any](log, LINES_A_PAGE).get_page(request.GET.get("page"))
        context |= {
            "page": lines,
            "lines": _with_links(list(lines), classroom, form.names),
            "found": [counted(counts.total(), kind.noun) for kind, counts in log.counts.items() if counts],
            "is_filtered": form.search != Search(),
        }
    return render(request, "reports/log.html", context)


def _with_links(lines: list[Line], classroom: Classroom, names: dict[int, str]) -> list[tuple[Line, str, list[Link]]]:
    """Reversing an address for each line would take longer than the search. A student who moved away has no link."""
    address = cache(lambda route, pk: reverse(route, args=[pk]))

    def link(student: Student) -> Link:
        is_here = student.classroom_id == classroom.pk
        return names[student.pk], address("student_progress", student.pk) if is_here else ""

    return [(line, address("session_report", line.session.id), list(map(link, line.students))) for line in lines]


def _address_of(request: HttpRequest, form: SearchForm) -> str:
    query = {name: form.data[name] for name in IN_THE_ADDRESS if form.cleaned_data[name]}
    if text := form.search.text:
        query["search"] = token_hex(4)
        searches = [*request.session.get(LOG_SEARCHES, ()), (query["search"], text)]
        request.session[LOG_SEARCHES] = searches[-SEARCHES_KEPT:]
    return urlencode(query)
