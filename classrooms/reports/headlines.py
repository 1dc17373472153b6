"""The figures that lead a page, each with its chart, and the finding that they add up to."""

from dataclasses import dataclass
from statistics import median

from classrooms.reports.charts import Chart, draw, likely
from classrooms.reports.figures import Series, counted
from classrooms.reports.history import DatedSession, History, Tallies, sum_of
from classrooms.reports.measures import CUED_RECALLS, FIRST_TRY, LESS_COMMON, LETTERS, RECALL, Measure
from classrooms.reports.trends import FEWEST_DAYS, FEWEST_SESSIONS

FEWEST_FOR_A_MIDDLE = 3
MOST_FINDINGS = 2

# A family shares one panel, led by the cue or level that was used last.
FAMILIES = [[FIRST_TRY], [LESS_COMMON], [RECALL, *CUED_RECALLS], LETTERS]
# What a figure must own up to: the count's key, its noun, and how the sentence ends.
CAVEATS = {
    "first_try": ("invented", "invented word", "not counted"),
    "letters_1": ("unverified_1", "unverified name", "included"),
    "letters_2": ("unverified_2", "unverified name", "included"),
}


@dataclass(frozen=True, slots=True)
class Headline:
    series: Series
    chart: Chart | None
    caveat: str
    support: str
    middle: float | None  # the class's, after its latest session

    @property
    def likely(self) -> str:
        return likely(self.series.latest)

    @property
    def shown_middle(self) -> str:
        return "" if self.middle is None else self.series.measure.show(self.middle)


@dataclass(frozen=True, slots=True)
class Finding:
    lead: str
    more: str = ""


def family_series(family: list[Measure], tallies: Tallies, students: int = 1) -> list[Series]:
    """Those that have evidence, the last used first; or else the family's first, empty."""
    every = [Series(measure, tallies, students) for measure in family]
    used = [series for series in every if series.points]
    return sorted(used, key=lambda series: -series.points[-1][0].day.toordinal()) or every[:1]


def headlines(history: History, tallies: Tallies, supports: dict[str, str], students: int = 1) -> list[list[Headline]]:
    return [
        [headline(history, tallies, series, supports) for series in family_series(family, tallies, students)]
        for family in FAMILIES
    ]


def headline(history: History, tallies: Tallies, series: Series, supports: dict[str, str]) -> Headline:
    measure, middles = series.measure, class_middles(history, series.measure)
    middle = next(reversed(middles.values()), None)
    return Headline(series, draw(series, middles), _caveat(series, tallies), supports.get(measure.source, ""), middle)


def class_middles(history: History, measure: Measure) -> dict[DatedSession, float]:
    """After each session, the median of the students' latest figures."""
    changes: dict[DatedSession, dict[int, float]] = {session: {} for session in history.sessions.values()}
    for student, tallies in history.by_student.items():
        for session, share in Series(measure, tallies).shares():
            changes[session][student] = share
    latest: dict[int, float] = {}
    middles = {}
    for session, changed in changes.items():
        latest |= changed
        if changed and len(latest) >= FEWEST_FOR_A_MIDDLE:
            middles[session] = median(latest.values())
    return middles


def finding(shown: list[list[Headline]], who: str) -> Finding:
    every = [headline.series for family in shown for headline in family]
    if changed := [series for series in every if series.trend in ("rising", "falling")]:
        lead, *more = (change(series, who) for series in changed[:MOST_FINDINGS])
        return Finding(lead, " ".join(more))
    if steady := [series for series in every if series.trend == "steady"]:
        return Finding(f"No clear change for {who} since {_first_month(steady[0])}.", _standing(every))
    too_early = f"Trends need {FEWEST_SESSIONS} sessions of a game over {FEWEST_DAYS // 7} weeks."
    if standing := _standing(every):
        return Finding(standing, too_early)
    return Finding(f"Not enough play yet for figures about {who}.", "One whole session is usually enough.")


def change(series: Series, who: str) -> str:
    sentence = series.measure.rising if series.trend == "rising" else series.measure.falling
    return sentence.format(who=who, whose=f"{who}’s", then=_first_month(series))


def _standing(every: list[Series]) -> str:
    for series in every:
        if series.latest.is_enough:
            return series.measure.lately.format(value=series.latest.value, basis=series.latest.basis)
    return ""


def _first_month(series: Series) -> str:
    first = series.points[0][0]
    return f"{first.day:%B %Y}" if first.is_elsewhere else f"{first.day:%B}"


def _caveat(series: Series, tallies: Tallies) -> str:
    if series.measure is RECALL and series.points:
        return "Other players’ words only"
    if series.measure.key not in CAVEATS:
        return ""
    key, noun, ending = CAVEATS[series.measure.key]
    sessions = list(tallies)
    first = sessions.index(series.points[-series.latest.sessions][0]) if series.points else 0
    number = sum_of({session: tallies[session] for session in sessions[first:]}, key)
    return f"{counted(number, noun)} {ending}" if number else ""
