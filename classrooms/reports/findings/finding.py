"""What a finding says. Its sentences name nobody, and are translated when they are read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from django.utils.formats import date_format
from django.utils.translation import gettext

from classrooms.reports.figures import Figure


@dataclass(frozen=True, slots=True)
class Advice:
    """The same for every child with this kind of finding. Messages for families are untranslated gettext messages."""

    kind: str
    title: str  # for families too
    sentence: str  # for families too, so it never mentions other children
    next_step: str
    at_home: str = ""
    examples: tuple[str, ...] = ()  # words to teach it with


@dataclass(frozen=True, slots=True)
class Finding:
    advice: Advice
    figures: tuple[Figure, ...]  # the one that it is about, then any that it is set against
    since: date  # the first session of that figure
    weight: float  # how far the evidence stands from the ordinary, in standard errors
    blanks: Mapping[str, object] = field(default_factory=dict)  # for the sentence, beyond the figure's own
    context: str = ""  # for the teacher only: the class middle, or a support
    missed: tuple[str, ...] = ()  # the child's own words, most missed first

    @property
    def kind(self) -> str:
        return self.advice.kind

    @property
    def figure(self) -> Figure:
        return self.figures[0]

    @property
    def measure_key(self) -> str:
        return self.figure.measure.key

    @property
    def title(self) -> str:
        return gettext(self.advice.title)

    @property
    def sentence(self) -> str:
        figure, since = self.figure, date_format(self.since, "MONTH_DAY_FORMAT")
        own = {"total": figure.total, "chances": figure.chances, "value": figure.value, "since": since}
        topic = self.title[0].lower() + self.title[1:]
        return gettext(self.advice.sentence) % {**own, "topic": topic, **self.blanks}

    @property
    def next_step(self) -> str:
        return self.advice.next_step

    @property
    def at_home(self) -> str:
        return gettext(self.advice.at_home) if self.advice.at_home else ""

    @property
    def words(self) -> tuple[str, ...]:
        """To practice with: the child's own first."""
        return tuple(dict.fromkeys((*self.missed, *self.advice.examples)))


@dataclass(frozen=True, slots=True)
class Findings:
    """Each list has the best supported first."""

    needs: list[Finding]
    growth: list[Finding]
    strengths: list[Finding]
