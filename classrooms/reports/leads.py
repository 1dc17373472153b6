"""The four areas that lead a student's page, each with a finding and a next step, also where nothing is amiss."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from classrooms.reports.behind import Proof, proofs_of
from classrooms.reports.figures import Figure, Series
from classrooms.reports.findings import Finding, Findings
from classrooms.reports.headlines import Headline, change
from classrooms.reports.history import Tallies
from classrooms.reports.measures import CUED_RECALLS, FIRST_TRY, PLAYED, Measure
from classrooms.reports.vocabulary import Vocabulary

Area = Literal["Vocabulary", "Recall", "Spelling", "Names"]
AREAS: tuple[Area, ...] = ("Vocabulary", "Recall", "Spelling", "Names")
Tone = Literal["need", "growth", "strength", "plain"]

MOST_POINTS = 2
MOST_WORDS = 4
READY_FOR_LESS_CUE = 0.75  # the low end of the likely range


@dataclass(frozen=True, slots=True)
class Point:
    tone: Tone
    sentence: str
    next_step: str = ""
    context: str = ""
    proofs: tuple[Proof, ...] = ()
    words: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Lead:
    area: Area
    headlines: list[Headline]  # the cue or level that was used last comes first
    points: list[Point]
    next_step: str
    words: tuple[str, ...]  # to take that step with


def area_of(measure: Measure) -> Area:
    if measure.source != "words":
        return "Recall" if measure.source == "recalls" else "Names"
    return "Spelling" if measure is FIRST_TRY or measure.counts_misses else "Vocabulary"


def leads(
    shown: list[list[Headline]], findings: Findings, tallies: Tallies, vocabulary: Vocabulary, who: str
) -> list[Lead]:
    families = {area_of(family[0].series.measure): family for family in shown}

    def lead(area: Area) -> Lead:
        series = families[area][0].series
        points = list(_points(series, findings, tallies, who))[:MOST_POINTS] or [_standing(families[area][0], who)]
        step = next((point for point in points if point.next_step), None) or _keep_going(series, vocabulary, who)
        words = step.words
        if area == "Vocabulary" and step.tone in ("growth", "strength"):
            words = tuple(vocabulary.finds)
        return Lead(area, families[area], points, step.next_step, words[:MOST_WORDS])

    return list(map(lead, AREAS))


def _points(series: Series, findings: Findings, tallies: Tallies, who: str) -> Iterator[Point]:
    """The best supported need, then any change over time, then a strength."""

    def here(found: list[Finding]) -> list[Finding]:
        literacy = (each for each in found if each.figure.measure is not PLAYED)
        return [each for each in literacy if area_of(each.figure.measure) == area_of(series.measure)]

    needs, growth = here(findings.needs), here(findings.growth)
    yield from (_point("need", need, tallies) for need in needs[:1])
    yield from (_point("growth", grown, tallies) for grown in growth[:1])
    is_said = any(each.figure.measure.key == series.measure.key for each in needs[:1] + growth[:1])
    if series.trend in ("rising", "falling") and not is_said:
        yield Point("plain", change(series, who))
    yield from (_point("need", need, tallies) for need in needs[1:])
    if not growth:  # which would only say the same again
        yield from (_point("strength", each, tallies) for each in here(findings.strengths))


def _point(tone: Tone, finding: Finding, tallies: Tallies) -> Point:
    context = finding.context if len(finding.figures) == 1 else ""  # with two, the links say the same
    return Point(tone, finding.sentence, finding.next_step, context, tuple(proofs_of(finding, tallies)), finding.words)


def at_a_glance(found: list[Finding]) -> list[tuple[str, str]]:
    """Each title once, with the part of the page that says more."""
    places = {each.title: "turns" if each.figure.measure is PLAYED else area_of(each.figure.measure) for each in found}
    return [(title, place.lower()) for title, place in places.items()]


def about_turns(findings: Findings, tallies: Tallies) -> Point | None:
    """Too few turns is no matter of literacy, so it stands apart from the areas."""
    return next((_point("need", need, tallies) for need in findings.needs if need.figure.measure is PLAYED), None)


def _beside_the_class(figure: Figure, middle: float | None) -> str:
    if middle is None:
        return ""
    low, high = figure.likely_range
    if high < middle:
        return "That is under the class middle and worth watching, but not clearly a need."
    return "That is above the class middle." if low > middle else "That is not clearly different from the class middle."


def _standing(headline: Headline, who: str) -> Point:
    figure = headline.series.latest
    if figure.is_enough:
        sentence = figure.measure.lately.format(value=figure.value, basis=figure.basis)
        return Point("plain", sentence, context=_beside_the_class(figure, headline.middle))
    return Point(
        "plain", f"Not enough yet to say how {who} is doing." if figure.chances else f"{who} has had no chance yet."
    )


def _keep_going(series: Series, vocabulary: Vocabulary, who: str) -> Point:
    """The next step for a child with no finding that brings its own."""
    area = area_of(series.measure)
    if area == "Spelling" and vocabulary.to_practice:
        words = tuple(word.word for word in vocabulary.to_practice)
        return Point("plain", "", "No pattern stands out, so practice single words.", words=words)
    if not series.latest.is_enough:
        game = "WES X CAN" if area == "Names" else "Story"
        return Point("plain", "", f"Play a session of {game}, which is usually enough for a first figure.")
    return Point("plain", "", _stretch(series, vocabulary.favorite, who))


def _stretch(series: Series, favorite: str, who: str) -> str:
    match area_of(series.measure):
        case "Vocabulary":
            plain_word = f"an everyday word, such as {who}’s “{favorite},”" if favorite else "an everyday word"
            return f"Take {plain_word} and list three more exact words together. Make them target words."
        case "Recall" if series.measure in CUED_RECALLS and series.latest.likely_range[0] >= READY_FOR_LESS_CUE:
            return "The cue is working well. Try a session with less of it, and compare."
        case "Recall":
            return f"After a hand, have {who} retell the story to a partner: first, next, last."
        case "Spelling":
            return f"There is no confirmed miss to practice. Invite {who} to risk longer words."
        case "Names":
            return f"Have {who} think of a second name each round, and count both before bidding."
