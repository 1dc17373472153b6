"""The cells of the class's table. As template loops they took a sixth of the page's time."""

from collections.abc import Iterator
from html import escape

from django import template
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

from classrooms.reports.each_student import CHART_HEIGHT, CHART_WIDTH, Cell, StudentRow

register = template.Library()


@register.simple_tag
def student_cells(row: StudentRow, place: int) -> SafeString:
    page = reverse("student_progress", args=[row.id])
    name = f'<th scope="row" data-sort="{place}"><a href="{page}">{escape(row.name)}</a></th>'
    return mark_safe(" ".join([name, *(part for cell in row.cells for part in _cell(cell, page))]))


def _cell(cell: Cell, page: str) -> Iterator[str]:
    """None of a cell's text is typed by anyone: it is figures, and the names of measures and supports."""
    link = page + cell.evidence
    if cell.sort_key:
        yield f'<td data-sort="{cell.sort_key}"><a href="{link}"><b>{cell.value}</b>'
        if cell.points:
            yield f'<svg viewBox="0 0 {CHART_WIDTH} {CHART_HEIGHT}" role="img" aria-label="{escape(cell.in_words)}">'
            yield f'<polyline points="{cell.points}"/></svg>'
        yield f"<small>{cell.basis}</small></a>"
    elif cell.basis:
        yield f'<td><a href="{link}"><i>{cell.value}</i> <small>{cell.basis}</small></a>'
    else:
        yield f"<td><i>{cell.value}</i>"
    if cell.trend:
        yield f'<small class="trend {cell.trend}">{cell.trend_label}</small>'
    if cell.support:
        yield f'<small class="support">Support: {cell.support}</small>'
    yield "</td>"
