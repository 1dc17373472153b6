"""One student's report: findings for everyone, and the words behind each figure."""

import re
from datetime import date, timedelta
from html import unescape

import pytest
from django.utils.html import strip_tags

from classrooms.models import RecallAttempt, StoryWord
from classrooms.reports.behind import chosen_sessions, proofs_of
from classrooms.reports.evidence import LISTINGS, read_groups, sessions_with
from classrooms.reports.figures import Series
from classrooms.reports.findings import findings_of
from classrooms.reports.history import DatedSession, History, read_history
from classrooms.reports.measures import MEASURES, PATTERNS
from classrooms.reports.period import Period
from classrooms.reports.student import student_report
from classrooms.reports.vocabulary import ABOUT, read_vocabulary
from tests.support.records import MONDAY, School, robot_game
from tests.support.worked_games import worked_hand, worked_rounds

NEVER_CLAIMED = re.compile(
    r"reading level|grade level|vocabulary age|percentile|spelling stage|working memory|master(y|ed)|diagnos|dyslex",
    re.IGNORECASE,
)
DENIAL = re.compile(r"\b(not|no|none|never|cannot)\b", re.IGNORECASE)
EXPLANATIONS = {**{key: measure.about for key, measure in MEASURES.items()}, **ABOUT}


def sentences(text):
    return re.split(r"(?<=[.?!])\s+", text)


def claims_in(text):
    """Sentences that use a never-claimed term without denying it first."""
    found = filter(None, map(NEVER_CLAIMED.search, sentences(text)))
    return [term.string for term in found if not DENIAL.search(term.string[: term.start()])]


@pytest.fixture
def term(db, client):
    """Seven weeks of Story, which is more than a page of sessions, and two of WES X CAN."""
    school = School()
    for week, game in enumerate(["story"] * 7 + ["wes-x-can"] * 2):
        school.record(robot_game(game), game, MONDAY + timedelta(weeks=week))
    school.maya = school.students[0]
    school.page = f"/students/{school.maya.pk}/progress/"
    client.force_login(school.teacher)
    return school


def listed_at(client, url):
    """The total and the number of the items on every page behind a link."""
    items, number = [], 1
    while True:
        context = client.get(f"{url}{'&' if '?' in url else '?'}page={number}").context
        items += [item for group in context["groups"] for item in group.hits + group.misses]
        if not context["page"].has_next():
            return sum(item.amount for item in items), len(items)
        number += 1


def test_each_measures_items_add_up_to_its_figure(term):
    history = read_history(term.classroom)
    checked = set()
    for student in term.students:
        tallies = history.of(student.pk)
        for measure in MEASURES.values():
            sessions = sessions_with(tallies, measure.source, measure)[:1]
            for group in read_groups(student.pk, tallies, sessions, measure.source, measure):
                items = group.hits + group.misses
                assert (sum(item.amount for item in items), len(items)) == tallies[group.session][measure.key]
                assert all(item.amount for item in group.hits) or measure.most > 1
                checked.add(measure.key)
        words = read_vocabulary(history, student.pk)
        for pattern, measure in PATTERNS.items():
            assert len(words.misses.get(pattern, [])) == Series(measure, tallies).overall.total
        items = [item for lemmas in words.first_used.values() for item in words.items(lemmas)]
        assert (sum(item.amount for item in items), len(items)) == (words.words, len(words.bands))
    assert len(checked) > 30


def test_every_count_and_dot_on_the_page_opens_that_many_items(term, client):
    page = client.get(term.page).text
    links = re.findall(rf'<a href="({term.page}\w+/[^"]*)"[^>]*>(.*?)</a>', page, re.DOTALL)
    counts = {url: found for url, text in links if (found := re.search(r"(\d+) (?:of|letters in) (\d+)", text))}
    dots = [url for url in counts if "session=" in url]
    findings = [url for url in counts if "last=" in url]
    whole = [url for url in counts if "?" not in url]
    assert min(map(len, (dots, findings, whole))) >= 4

    for url in dots[::5] + findings + whole[::6]:
        assert listed_at(client, url) == (int(counts[url][1]), int(counts[url][2])), url


@pytest.mark.parametrize("query", ["last=0", "last=99", "first=-1", "session=x"])
def test_a_link_that_no_longer_fits_opens_every_session(db, client, query):
    school = School()
    school.record(worked_hand().log)
    client.force_login(school.teacher)
    assert "In all:" in client.get(f"/students/{school.students[0].pk}/progress/recall/?{query}").text


def test_every_area_has_a_finding_and_a_next_step_and_claims_nothing_more(term, client):
    for student in term.students:
        leads = student_report(student).leads
        assert [lead.area for lead in leads] == ["Vocabulary", "Recall", "Spelling", "Names"]
        assert all(lead.points[0].sentence.endswith(".") and lead.next_step.endswith(".") for lead in leads)

    classroom = f"/classrooms/{term.classroom.pk}/progress/"
    own = [term.page + end for end in ("", "vocabulary/", "recall/", "print/family/", "print/practice/")]
    for path in (*own, classroom, classroom + "export/"):
        answer = client.get(path)
        assert answer.status_code == 200
        text = unescape(strip_tags(re.sub(r"</(p|h\d|li|d[dt]|t[dh])>", ". ", answer.text)))
        assert claims_in(text) == []


@pytest.mark.parametrize("key", EXPLANATIONS)
def test_a_measure_explains_itself_in_two_sentences_with_what_it_cannot_tell(key):
    _, limit = sentences(EXPLANATIONS[key])
    assert DENIAL.search(limit)
    assert claims_in(EXPLANATIONS[key]) == []


def test_one_miss_gives_a_word_to_practice_and_names_no_pattern(db, client):
    school = School()
    table = school.record(worked_hand().log)
    vocabulary, _, spelling, names = student_report(school.students[2]).leads
    assert (spelling.next_step, spelling.words) == ("No pattern stands out, so practice single words.", ("running",))
    assert vocabulary.points[0].sentence == "Not enough yet to say how Lucia is doing."
    assert names.next_step.startswith("Play a session of WES X CAN")

    client.force_login(school.teacher)
    seq = StoryWord.objects.get(final="running").seq
    page = client.get(f"/students/{school.students[2].pk}/progress/pattern_doubling/").text
    assert f'data-correct="{table.pk}:{seq}">running' in page
    assert "1 of 1 chance missed" in page


def test_only_what_can_be_corrected_is_offered_for_it(db, client):
    school = School()
    school.record(worked_hand().log)
    school.record(worked_rounds().log, "wes-x-can")
    client.force_login(school.teacher)
    pages = (f"/students/{each.pk}/progress/{source}/" for each in school.students for source in LISTINGS)
    keys = [key for page in pages for key in re.findall(r'data-correct="(.*?)"', client.get(page).text)]
    dialog = f"/classrooms/{school.classroom.pk}/corrections/"
    assert len(keys) > 20
    assert [key for key in keys if client.get(dialog, {"record": key}).status_code != 200] == []


def test_a_finding_links_to_its_own_sessions_and_to_those_it_is_set_against(db):
    weeks = [DatedSession(week, "story", MONDAY.date() + timedelta(weeks=week), "") for week in range(15)]
    parts = {"recall_start": (18, 20), "recall_middle": (4, 20), "recall_end": (17, 20), "recall": (39, 60)}
    tallies = {week: {**parts, "first_try": (5 + week.id, 20)} for week in weeks}
    found = findings_of(History({week.id: week for week in weeks}, {1: tallies}), 1)

    assert list(proofs_of(found.growth[0], tallies)) == [
        ("Dictionary words, first try: 85 of 100 words", "first_try", "?last=5"),
        ("At first: 35 of 100 words", "first_try", "?first=5"),
    ]
    assert list(proofs_of(found.needs[0], tallies)) == [
        ("Middle of the story: 48 of 240 cards", "recall_middle", "?last=12"),
        ("Start of the story: 216 of 240 cards", "recall_start", "?last=12"),
        ("End of the story: 204 of 240 cards", "recall_end", "?last=12"),
    ]
    assert chosen_sessions(weeks[::-1], {"first": "2"}) == ([weeks[1], weeks[0]], "First 2 sessions")


def test_markup_that_a_child_typed_stays_text(db, client):
    school = School()
    school.record(worked_hand().log)
    StoryWord.objects.update(first_try="<img a>", final="<img b>", meant="<img c>", lemma="<img d>")
    RecallAttempt.objects.update(word="<img e>", typed="<img f>")
    client.force_login(school.teacher)
    for end in ("", "vocabulary/", "words/", "recalls/"):
        page = client.get(f"/students/{school.students[2].pk}/progress/{end}").text
        assert "&lt;img" in page and not re.search("<img [a-f]>", page)


def test_a_word_from_before_the_dates_is_not_called_new(db):
    school = School()
    for weeks in (0, 1):
        school.record(worked_hand().log, at=MONDAY + timedelta(weeks=weeks))
    omar = school.students[1]
    later = student_report(omar, Period(date(2026, 9, 21))).vocabulary
    assert "glimmer" in student_report(omar).vocabulary.new_lately()
    assert later.first_used == {} and "glimmer" in later.used_earlier


def test_previous_and_next_go_around_the_class(db):
    school = School()
    maya, omar, lucia = school.students
    report = student_report(lucia)
    assert (report.previous_student, report.next_student) == (omar.pk, maya.pk)
