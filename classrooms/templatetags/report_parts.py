"""Markup that a report repeats hundreds of times. As templates, these took half of a page's time."""

from collections.abc import Iterable
from html import escape

from django import template
from django.utils.safestring import SafeString, mark_safe

from classrooms.reports.charts import Dot, Row, likely
from classrooms.reports.evidence import Item
from classrooms.reports.figures import Figure

register = template.Library()


@register.simple_tag
def chips(items: Iterable[Item], tone: str = "", detailed: bool = False) -> SafeString:
    """A child's words, each of which opens its corrections."""
    start = f'<li class="chip {escape(tone)}">'
    return mark_safe(f'<ul class="chips">{"".join(f"{start}{_chip(item, detailed)}</li>" for item in items)}</ul>')


def _chip(item: Item, detailed: bool) -> str:
    shown = escape(item.text)
    if item.key:
        shown = f'<button type="button" class="correctable" data-correct="{escape(item.key)}">{shown}</button>'
    if item.tried:
        shown = f'<span class="for-screen-readers">first try </span><s>{escape(item.tried)}</s> {shown}'
    for aside in filter(None, (item.note, item.detail if detailed else "")):
        shown += f" <small>{escape(aside)}</small>"
    return shown


@register.simple_tag
def chart_dots(dots: Iterable[Dot], words_url: str) -> SafeString:
    """The keyboard reaches the same words through the figure's own link, without a stop at every dot."""

    def drawn(dot: Dot) -> str:
        circle = f'<circle class="dot" cx="{dot.x}" cy="{dot.y}" r="2.5"/>'
        link = f'<a href="{escape(words_url)}?session={dot.session}" tabindex="-1">'
        return f"{link}<title>{escape(dot.label)}</title>{circle}</a>" if words_url else circle

    return mark_safe("".join(map(drawn, dots)))


@register.simple_tag
def chart_rows(rows: Iterable[Row]) -> SafeString:
    cells = '<tr><th scope="row">{}</th><td>{}</td><td>{}</td><td>{}</td><td>{}</td></tr>'
    return mark_safe("".join(cells.format(*map(escape, row)) for row in rows))


@register.simple_tag
def range_bar(figure: Figure) -> SafeString:
    """The figure and its likely range, on a scale from none to all."""
    low, high = figure.likely_range
    return mark_safe(
        f'<svg role="img" aria-label="{likely(figure)}"><line class="track" x1="0" x2="100%" y1="6" y2="6"/>'
        f'<line x1="{low:.0%}" x2="{high:.0%}" y1="6" y2="6"/><circle cx="{figure.share:.0%}" cy="6" r="4"/></svg>'
    )
