"""The cells of the class's table. As template loops they took a sixth of the page's time."""

from collections.abc import Iterable, Iterator

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from classrooms.reports.each_student import CHART_HEIGHT, CHART_WIDTH, Cell, StudentRow

register = template.Library()

_CHART = f'<svg viewBox="0 0 {CHART_WIDTH} {CHART_HEIGHT}" role="img" aria-label="{{}}"><polyline points="{{}}"/></svg>'


@register.simple_tag
def student_cells(row: StudentRow, place: int) -> SafeString:
    page = reverse("student_progress", args=[row.id])
    name = format_html('<th scope="row" data-sort="{}"><a href="{}">{}</a></th>', place, page, row.name)
    return _joined([name, *(_joined(_cell(cell, page)) for cell in row.cells)])


def _cell(cell: Cell, page: str) -> Iterator[SafeString]:
    link = page + cell.evidence
    if cell.sort_key:
        yield format_html('<td data-sort="{}"><a href="{}"><b>{}</b>', cell.sort_key, link, cell.value)
        if cell.points:
            yield format_html(_CHART, cell.in_words, cell.points)
        yield format_html("<small>{}</small></a>", cell.basis)
    elif cell.basis:
        yield format_html('<td><a href="{}"><i>{}</i> <small>{}</small></a>', link, cell.value, cell.basis)
    else:
        yield format_html("<td><i>{}</i>", cell.value)
    if cell.trend:
        yield format_html('<small class="trend {}">{}</small>', cell.trend, cell.trend_label)
    if cell.support:
        yield format_html('<small class="support">Support: {}</small>', cell.support)
    yield SafeString("</td>")


def _joined(parts: Iterable[SafeString]) -> SafeString:
    return SafeString(" ".join(parts))
