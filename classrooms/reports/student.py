"""One student's page."""

from dataclasses import dataclass

from django.db.models import Exists, OuterRef

from classrooms.models import RecallAttempt, StoryWord, Student
from classrooms.reports import measures
from classrooms.reports.evidence import Group, Item, read_groups, sessions_with
from classrooms.reports.figures import Figure, Series, TakingPart
from classrooms.reports.findings import findings_of
from classrooms.reports.headlines import Headline, headlines
from classrooms.reports.history import DatedSession, Tallies, read_history
from classrooms.reports.leads import Lead, Point, about_turns, at_a_glance, leads
from classrooms.reports.period import ALL_DATES, Period
from classrooms.reports.stories import Story, read_stories
from classrooms.reports.targets import Targets, student_targets
from classrooms.reports.vocabulary import ABOUT, Vocabulary, read_vocabulary
from classrooms.roster.short_names import short_names

SESSIONS_LATELY = 3  # of each game
MOST_PATTERNS = 6
MOST_TRIES = 3  # beside a pattern


@dataclass(frozen=True, slots=True)
class StudentReport:
    name: str
    previous_student: int | None
    next_student: int | None
    sessions: int
    left_out: list[DatedSession]
    supports: dict[str, str]
    needs: list[tuple[str, str]]
    growth: list[tuple[str, str]]
    leads: list[Lead]
    turns: Point | None
    headlines: list[list[Headline]]
    taking_part: TakingPart
    vocabulary: Vocabulary
    bands: list[Figure]
    prompted: Figure
    targets: Targets
    new_words: list[Item]
    recall_splits: list[Figure]
    cued_recalls: list[Figure]
    patterns: list[tuple[Figure, list[Item]]]  # those that were missed, most often first, with the latest tries
    other_patterns: list[Figure]
    names_by_level: dict[int, list[Figure]]
    latest_story: tuple[DatedSession, Story] | None
    words_lately: list[Group]
    names_lately: list[Group]

    @property
    def explanations(self) -> list[tuple[str, str]]:
        """Titles and what they mean. Measures that share an explanation give it once."""
        by_level = (figure.measure for figures in self.names_by_level.values() for figure in figures)
        shown = [*(each.series.measure for lead in self.leads for each in lead.headlines), *by_level]
        shown += [measures.PLAYED, measures.PROMPTED, *(figure.measure for figure in self.recall_splits)]
        titles: dict[str, str] = {}
        for measure in shown:
            titles.setdefault(measure.about, measure.title)
        titles[self.bands[0].measure.about] = "Bands"
        titles[self.other_patterns[0].measure.about] = "Spelling patterns"
        return [*((title, about) for about, title in titles.items()), *ABOUT.items()]


def student_report(student: Student, period: Period = ALL_DATES) -> StudentReport:
    roster = list(student.classroom.students.enrolled())
    names = short_names({student, *roster})
    history = read_history(student.classroom, following=[student.pk], period=period)
    tallies, supports = history.of(student.pk), supports_of(student)
    leading = headlines(history, tallies, supports)
    vocabulary, findings = read_vocabulary(history, student.pk), findings_of(history, student.pk)
    story_sessions = sessions_with(tallies, "words")

    def overall(some: list[measures.Measure]) -> list[Figure]:
        return [Series(measure, tallies).overall for measure in some]

    by_level = {level: overall(some) for level, some in measures.NAMES_BY_LEVEL.items()}
    patterns = {pattern: Series(measure, tallies).overall for pattern, measure in measures.PATTERNS.items()}
    ranked = sorted(patterns, key=lambda each: -patterns[each].total)
    missed = [each for each in ranked[:MOST_PATTERNS] if patterns[each].total]
    return StudentReport(
        name=names[student.pk],
        previous_student=_neighbor(student, roster, -1),
        next_student=_neighbor(student, roster, 1),
        sessions=len(tallies),
        left_out=history.left_out.get(student.pk, []),
        supports=supports,
        needs=at_a_glance(findings.needs),
        growth=at_a_glance(findings.growth),
        leads=leads(leading, findings, tallies, vocabulary, names[student.pk]),
        turns=about_turns(findings, tallies),
        headlines=leading,
        taking_part=TakingPart.of(tallies),
        vocabulary=vocabulary,
        new_words=vocabulary.items(vocabulary.new_lately()),
        bands=overall(measures.BANDS),
        prompted=Series(measures.PROMPTED, tallies).overall,
        targets=student_targets(student, history),
        recall_splits=overall([measures.RECALL, *measures.RECALL_SPLITS]),
        cued_recalls=[figure for figure in overall(measures.CUED_RECALLS) if figure.chances],
        patterns=[(patterns[each], vocabulary.misses.get(each, [])[:MOST_TRIES]) for each in missed],
        other_patterns=[patterns[each] for each in ranked if each not in missed],
        names_by_level={level: figures for level, figures in by_level.items() if any(f.chances for f in figures)},
        latest_story=_latest_story(student, tallies, names),
        words_lately=read_groups(student.pk, tallies, story_sessions[:SESSIONS_LATELY], "words"),
        names_lately=read_groups(student.pk, tallies, sessions_with(tallies, "names")[:SESSIONS_LATELY], "names"),
    )


def _neighbor(student: Student, roster: list[Student], step: int) -> int | None:
    return roster[(roster.index(student) + step) % len(roster)].pk if student in roster and len(roster) > 1 else None


def supports_of(student: Student) -> dict[str, str]:
    """The student's present supports, by the kind of figure that they touch."""
    pace = student.get_pace_display() if student.pace is not None else ""
    level = student.get_level_display() if student.level else ""
    touching = {"words": [pace], "recalls": [pace, student.get_cue_display()], "names": [pace, level]}
    return {source: ", ".join(filter(None, supports)).lower() for source, supports in touching.items()}


def _latest_story(student: Student, tallies: Tallies, names: dict[int, str]) -> tuple[DatedSession, Story] | None:
    """The last one that reached its recall, if any did: a hand in progress may be a single word."""
    here = [session for session in sessions_with(tallies, "words", measures.PLAYED) if not session.is_elsewhere]
    for session in here[:1]:
        own_words = StoryWord.objects.filter(seat__student=student, session=session.id, sentence__isnull=False)
        recalled = RecallAttempt.objects.filter(seat=OuterRef("seat"), session=session.id, deal=OuterRef("deal"))
        if place := own_words.order_by(Exists(recalled), "seat_id", "seq").values_list("table", "deal").last():
            story = read_stories(names, session=session.id, table=place[0], deal=place[1]).get(place)
            return (session, story) if story else None
    return None
