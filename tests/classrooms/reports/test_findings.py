"""What becomes a finding. Student 0 is the one in question, and six classmates are ordinary."""

from datetime import date, timedelta

import pytest

from classrooms.analytics.corrections import correct
from classrooms.analytics.projection import project_table
from classrooms.analytics.story.evidence import WHOLE_SHARE
from classrooms.models import Correction, StoryWord
from classrooms.reports.class_findings import low_middles
from classrooms.reports.findings import findings_by_student, findings_of, spelling_advice
from classrooms.reports.history import DatedSession, History, read_history
from games.lexicon.patterns import Pattern, chances
from games.rules.story.moves import KeepMine
from tests.support.records import MONDAY, School
from tests.support.tables import story_table

pytestmark = pytest.mark.django_db


def recall(start, middle, end):
    parts = {"recall_start": (start, 20), "recall_middle": (middle, 20), "recall_end": (end, 20)}
    return {"recall": (start + middle + end, 60), **parts}


STORY = {
    **{"played": (15, 15), "share": (15 * WHOLE_SHARE, 60), "first_try": (13, 15), "less_common": (3, 10)},
    **recall(15, 13, 15),
}
NAMES = {"rounds_1": (9, 10), "counting_1": (8, 9)}
POOR_SPELLING = STORY | {"first_try": (7, 15)}


def history(*own, classmates=6, usual=STORY, weeks=None):
    """One session a week."""
    days = [date(2026, 9, 7) + timedelta(weeks=week) for week in weeks or range(len(own))]
    sessions = [
        DatedSession(number, "story" if "share" in counts else "wes-x-can", day, "")
        for number, (day, counts) in enumerate(zip(days, own, strict=True))
    ]
    theirs = {session: usual if session.game == "story" else NAMES for session in sessions}
    students = [dict(zip(sessions, own, strict=True)), *[theirs] * classmates]
    return History({session.id: session for session in sessions}, dict(enumerate(students)))


def found(*own, **options):
    return findings_of(history(*own, **options), 0)


def kinds(findings):
    return [finding.kind for finding in findings]


@pytest.mark.parametrize(
    ("counts", "kind", "sentence"),
    [
        (POOR_SPELLING, "first_try", "typed a dictionary word on the first try 42 of 90 times."),
        (STORY | {"less_common": (0, 10)}, "less_common", "chose a less common word for 0 of 60 describing"),
        (STORY | recall(8, 7, 8), "recall", "recalled 138 of 360 words that other players added"),
        (STORY | recall(14, 4, 14), "recall_middle", "recalled 20% of words in the middle of a story, and 70% else"),
        (STORY | recall(16, 15, 6), "recall_end", "recalled 30% of words at the end of a story"),
        (STORY | {"played": (5, 5)}, "turns", "played 30 words, where an even share of the turns would be 90."),
        (NAMES | {"counting_1": (3, 9)}, "counting", "counted a name’s letter cards correctly 18 of 54 times."),
        (NAMES | {"rounds_1": (4, 10)}, "rounds", "thought of a name in 24 of 60 rounds."),
    ],
)
def test_each_need_has_its_evidence_and_something_to_do(counts, kind, sentence):
    findings = found(*[counts] * 6)
    [need] = findings.needs

    assert need.kind == kind and need.next_step and need.at_home
    assert need.sentence.startswith(f"Since September 7, {sentence}")
    assert findings.strengths and kind not in kinds(findings.strengths)


def test_the_class_middle_is_for_the_teacher_and_stays_out_of_the_sentence():
    [need] = found(*[POOR_SPELLING] * 6).needs
    assert need.context.startswith(f"That is {need.figure.value}.")
    assert "87%" in need.context and "87%" not in need.sentence


@pytest.mark.parametrize(
    "sessions",
    [[STORY] * 12, [STORY | {"first_try": (0, 15)}], [STORY] * 5 + [POOR_SPELLING], [POOR_SPELLING] * 9 + [STORY] * 3],
    ids=["ordinary", "one session", "one bad day", "since gone"],
)
def test_these_are_no_need(sessions):
    assert found(*sessions).needs == []


def test_a_need_in_a_game_that_the_class_no_longer_plays_is_dropped():
    sessions = [NAMES | {"counting_1": (1, 9)}] * 3 + [STORY]
    assert kinds(found(*sessions).needs) == ["counting"]
    assert found(*sessions, weeks=[0, 1, 2, 20]).needs == []


def test_what_is_ordinary_in_the_class_is_no_need_and_too_small_a_class_has_no_middle():
    dip = STORY | recall(16, 8, 16)
    assert found(*[dip] * 12, usual=dip).needs == []
    assert found(*[POOR_SPELLING] * 6, classmates=2).needs == []


def test_recall_is_judged_by_the_cue_that_the_child_has_now():
    uncued = {key: counts for key, counts in STORY.items() if "recall" not in key}
    before = [STORY | recall(6, 6, 6)] * 4
    assert "cue" in found(*before).needs[0].context
    assert found(*before, *[uncued | {"recall_letter": (42, 60)}] * 2).needs == []
    [need] = found(*before, *[uncued | {"recall_letter": (15, 60)}] * 2).needs
    assert need.measure_key == "recall_letter" and "with a hint" in need.sentence


def test_a_child_who_never_gets_a_word_in_needs_turns_and_nothing_else():
    silent = {"share": STORY["share"], **recall(15, 13, 15)}
    findings = found(*[silent] * 4)
    assert (kinds(findings.needs), kinds(findings.strengths)) == (["turns"], ["recall"])


def test_a_trend_sets_the_first_third_beside_the_last():
    rising = [STORY | {"first_try": (hits, 15)} for hits in (7, 7, 7, 10, 10, 11, 14, 14, 14)]
    [growth] = found(*rising).growth
    assert growth.sentence == "Dictionary words on the first try rose from 47% at first to 93% since October 19."
    assert [figure.basis for figure in growth.figures] == ["42 of 45 words", "21 of 45 words"]
    [fall] = found(*reversed(rising)).needs
    assert fall.sentence.endswith("went from 93% at first to 47% since October 19.")


def test_a_pattern_that_is_no_longer_missed_is_growth():
    sessions = [STORY | {"pattern_doubling": (misses, 12)} for misses in (6, 6, 6, 4, 3, 2, 0, 0, 0)]
    assert (
        found(*sessions).growth[0].sentence.startswith("Misses in “doubling consonants” went from 50% at first to 0%")
    )


def test_a_child_who_struggles_with_everything_still_has_a_true_strength():
    hard = POOR_SPELLING | recall(6, 6, 6) | {"less_common": (0, 10)}
    assert [each.sentence for each in found(hard, hard).strengths] == [
        "Words added to shared stories since September 7: 30."
    ]


def test_a_student_who_has_not_played_has_no_findings():
    nothing = findings_of(History({}, {}), 0)
    assert nothing.needs == nothing.growth == nothing.strengths == []


def test_a_class_takes_one_query(django_assert_num_queries):
    with django_assert_num_queries(1):
        findings_by_student(history(*[POOR_SPELLING] * 6, classmates=29), range(30))


def spell(school, *tries, week=0):
    """Maya's tries, one a session. "rabit rabbit" is corrected, and "rabit" alone is kept as typed."""
    for day, attempts in enumerate(tries):
        table = story_table(attempts[0].upper(), "AWHTE", "VBCDE")
        for attempt in attempts.split():
            table.say(0, attempt)
        if attempts == "rabit":
            table.move(0, KeepMine())
        school.record(table.log, at=MONDAY + timedelta(weeks=week, hours=day))


def needs_of_maya(school):
    return findings_of(read_history(school.classroom), school.students[0].pk).needs


@pytest.mark.parametrize(
    ("tries", "missed"),
    [
        (["rabit rabbit", "hapy happy", "rabit rabbit"], [("rabbit", "happy")]),
        (["rabit rabbit", "hapy happy"], []),
        (["rabit rabbit"] * 4, []),
        (["rabit rabbit", "hapy happy", "rabit"], []),
        (
            ["runing running", "stoped stopped", "swiming swimming"],
            [("swimming", "stopped", "running")],
        ),
    ],
    ids=["three on two words", "two misses", "one word", "unconfirmed", "named once though it fits two patterns"],
)
def test_a_pattern_is_named_only_after_three_confirmed_misses_on_two_words(tries, missed):
    spell(school := School(), *tries)
    assert [need.missed for need in needs_of_maya(school) if need.kind != "turns"] == missed


def test_a_miss_counts_once_the_teacher_says_what_was_meant():
    spell(school := School(), "rabit rabbit", "hapy happy", "rabit")
    kept = StoryWord.objects.get(final="rabit")
    correct(kept.table_id, kept.seq, Correction.Ruling.INTENDED, "rabbit")
    project_table(kept.table_id)

    [need] = needs_of_maya(school)
    assert need.sentence == "Since September 14, missed “doubling consonants” in 3 of 3 chances."
    assert need.words[:3] == ("rabbit", "happy", "hopping")


def test_a_pattern_fades_once_its_words_are_spelled_right():
    spell(school := School(), "rabit rabbit", "hapy happy", "rabit rabbit")
    spell(school, *["rabbit"] * 10, week=1)
    assert needs_of_maya(school) == []


@pytest.mark.parametrize("pattern", Pattern)
def test_every_pattern_is_taught_with_words_that_have_it(pattern):
    assert [word for word in spelling_advice.PATTERN_NEEDS[pattern].examples if pattern not in chances(word)] == []


def test_a_class_that_is_weak_throughout_names_nobody_and_is_told_so():
    weak = POOR_SPELLING | recall(8, 7, 8)
    assert found(*[weak] * 6, usual=weak).needs == []

    lows = low_middles(history(*[weak] * 6, usual=weak))
    assert [(low.measure.key, low.shown) for low in lows] == [("first_try", "47%"), ("recall", "38%")]
    assert low_middles(history(*[weak] * 6)) == []
