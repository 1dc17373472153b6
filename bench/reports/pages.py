"""Every report, found from the routes. A new one is visited unless it is named here as a route that only writes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product

from django.urls import URLPattern, URLResolver, reverse

from classrooms.models import Classroom, StoryWord
from classrooms.web.reports import urls
from classrooms.web.reports.export import CONTENT_TYPES, EXPORTS
from games.rules.registry import GAMES

ONLY_WRITE = {
    "correct_record",
    "delete_note",
    "edit_note",
    "family_comments",
    "hide_names",
    "leave_out",
    "pick_stories",
    "report_period",
}
# The reports that are routed elsewhere, with their parameters.
ELSEWHERE = {"session_summary": ["session_id"], "session_stories": ["session_id"]}
# The three listings, and the measures with the most evidence of each kind.
EVIDENCE = ("words", "recalls", "names", "first_try", "recall")
SEARCHES = ("the", "island", "an", "zzz", "treasure", "e")


@dataclass(frozen=True)
class Visit:
    name: str
    path: str
    form: Mapping[str, str] = field(default_factory=dict)  # posted, and its redirect followed
    is_export: bool = False
    by_coach: bool = False


def visits(classroom: Classroom, turn: int) -> list[Visit]:
    """Each turn takes another student, other sessions and another search."""
    choices = _choices(classroom, turn)
    found = {visit.name: visit for visit in _routed(choices)}
    word = StoryWord.objects.filter(session=choices["session_id"]["story"], status="played").earliest("pk")
    log, dialog, text = found["log"].path, found.pop("correction_dialog").path, SEARCHES[turn % len(SEARCHES)]
    return [
        *found.values(),
        Visit("correction_dialog", f"{dialog}?record={word.table_id}:{word.seq}"),
        Visit("log_last_page", f"{log}?kind=all&page=100000"),
        Visit("log_of_student", f"{log}?kind=all&student={choices['student_id']['']}"),
        Visit("log_search", log, {"text": text}),
        Visit("log_search_everything", log, {"text": text, "kind": "all"}),
        Visit("coaching", reverse("coaching"), by_coach=True),
        Visit("coaching_whole_school", reverse("coaching")),
    ]


Choices = dict[str, dict[str, int | str]]  # for each parameter: its values, by what they add to a visit's name


def _choices(classroom: Classroom, turn: int) -> Choices:
    students = list(classroom.students.values_list("pk", flat=True))
    sessions = {game: list(classroom.sessions.filter(game=game).values_list("pk", flat=True)) for game in GAMES}
    return {
        "classroom_id": {"": classroom.pk},
        "student_id": {"": students[turn % len(students)]},
        "session_id": {game: ids[turn % len(ids)] for game, ids in sessions.items()},
        "key": {key: key for key in EVIDENCE},
        "pattern": {"": "letter_order"},  # every word is a chance at it
        "subject": {subject: subject for subject, _, _ in EXPORTS},
        "extension": {extension: extension for extension in CONTENT_TYPES},
    }


def _routed(choices: Choices) -> Iterator[Visit]:
    for route, parameters in (dict(_routes(urls.urlpatterns)) | ELSEWHERE).items():
        if route in ONLY_WRITE:
            continue
        if unknown := set(parameters) - set(choices):
            raise LookupError(f"The report {route} is not covered: give {__name__} a value for {unknown}")
        for chosen in product(*(choices[parameter].items() for parameter in parameters)):
            name = "_".join(filter(None, [route, *(label for label, _ in chosen)])).replace("-", "_")
            yield Visit(name, reverse(route, args=[value for _, value in chosen]), is_export="extension" in parameters)


def _routes(patterns: list[URLPattern | URLResolver]) -> Iterator[tuple[str, list[str]]]:
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from _routes(pattern.url_patterns)
        else:
            yield pattern.name, list(pattern.pattern.converters)
