"""The geometry of a chart over time. The template draws it as SVG, and as a table for screen readers."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from classrooms.reports.figures import Figure, Series
from classrooms.reports.history import DatedSession

LEFT, RIGHT, TOP, BOTTOM = 38, 292, 8, 104  # inside the template's viewBox


class Tick(NamedTuple):
    at: str
    label: str
    anchor: str = "end"


class Dot(NamedTuple):
    x: str
    y: str
    session: str  # its id
    label: str


class Row(NamedTuple):
    day: str
    that_day: str
    recently: str
    likely: str
    middle: str


@dataclass(frozen=True, slots=True)
class Chart:
    line: str
    band: str
    middle: str
    dots: list[Dot]
    x_ticks: list[Tick]
    y_ticks: list[Tick]
    rows: list[Row]


def draw(series: Series, middles: Mapping[DatedSession, float]) -> Chart | None:
    """The scale is always the whole range, so that a small change looks small."""
    rolling = [(session, figure) for session, figure in series.rolling() if figure.is_enough]
    if len(rolling) < 2:
        return None
    measure = series.measure
    that_day = {session: Figure(measure, total, chances, 1) for session, total, chances in series.points}
    x = _across(list(that_day))

    def points(shares: Iterable[tuple[DatedSession, float]]) -> list[str]:
        return [f"{x[session]},{_y(share)}" for session, share in shares]

    highs = points((session, figure.likely_range[1]) for session, figure in rolling)
    lows = points((session, figure.likely_range[0]) for session, figure in reversed(rolling))
    steps = 3 if measure.most > 1 else 2
    return Chart(
        line=" ".join(points((session, figure.share) for session, figure in rolling)),
        band=" ".join(highs + lows),
        middle=" ".join(points((session, middles[session]) for session in that_day if session in middles)),
        dots=[
            Dot(str(x[session]), _y(day.share), str(session.id), f"{session.label}: {day.basis}")
            for session, day in that_day.items()
        ],
        x_ticks=_dates(x),
        y_ticks=[Tick(_y(step / steps), measure.show(step / steps).removesuffix(".0")) for step in range(steps + 1)],
        rows=[_row(session, that_day[session], figure, middles.get(session)) for session, figure in series.rolling()],
    )


def _across(sessions: list[DatedSession]) -> dict[DatedSession, int]:
    """By date; or evenly, if all were on one day."""
    places = [session.day.toordinal() for session in sessions]
    if places[0] == places[-1]:
        places = list(range(len(sessions)))
    scale = (RIGHT - LEFT) / (places[-1] - places[0])
    return {session: LEFT + round((place - places[0]) * scale) for session, place in zip(sessions, places, strict=True)}


def _y(share: float) -> str:
    return f"{BOTTOM - share * (BOTTOM - TOP):.1f}"


def _dates(x: dict[DatedSession, int]) -> list[Tick]:
    first, *between, last = x
    ticks = [Tick(str(LEFT), first.label, "start"), Tick(str(RIGHT), last.label, "end")]
    center = (LEFT + RIGHT) / 2
    central = min(between, key=lambda session: abs(x[session] - center), default=None)
    if central and abs(x[central] - center) < (RIGHT - LEFT) / 5:
        ticks.append(Tick(str(x[central]), central.label, "middle"))
    return ticks


def _row(session: DatedSession, that_day: Figure, recently: Figure, middle: float | None) -> Row:
    shown_middle = "none" if middle is None else recently.measure.show(middle)
    return Row(session.label, that_day.basis, recently.value, likely(recently), shown_middle)


def likely(figure: Figure) -> str:
    return " to ".join(map(figure.measure.show, figure.likely_range))
