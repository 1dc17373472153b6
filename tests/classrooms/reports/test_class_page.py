"""The class's page, from hands in which Maya and Omar leave a consonant undoubled."""

import re
from datetime import timedelta
from html import unescape

import pytest
from django.test import Client
from django.utils.html import strip_tags

from classrooms.analytics.projection import project_table
from classrooms.hosting.next_lesson import NextLesson, next_lesson
from classrooms.hosting.seating_plan import keep_apart, set_groups
from classrooms.hosting.sessions import open_saved_lesson
from classrooms.models import Colleague, SavedLesson, Teacher
from classrooms.models.corrections import LeftOutSession
from classrooms.reports.findings import findings_of
from classrooms.reports.groups import words_for
from classrooms.reports.history import read_history
from games.lexicon.house import HouseWords
from tests.support.class_page import NAMES, hand, school_with_a_shared_need
from tests.support.records import MONDAY, School, write
from tests.support.tables import story_table


@pytest.fixture
def school(db, client):
    school = school_with_a_shared_need()
    school.lesson = f"/classrooms/{school.classroom.pk}/"
    school.page = school.lesson + "progress/"
    client.force_login(school.teacher)
    return school


def text_of(response, section=None):
    html = re.search(rf'id="{section}">(.*?)</section>', response.text, re.S)[1] if section else response.text
    return " ".join(unescape(strip_tags(html)).split())


def shown(client, school):
    fields = re.findall(r'name="(groups|words)" value="([^"]*)"', client.get(school.page).text)
    return {name: unescape(value) for name, value in fields}


def use(client, school, suggestion):
    return client.post(school.lesson + "groups/", suggestion, follow=True)


def undo(client, school):
    return text_of(client.post(school.lesson + "groups/undo/", follow=True))


def names_in(response):
    return [name for name in NAMES if name in response.text]


def test_a_need_names_its_students_with_evidence_and_supports(school, client):
    school.classroom.students.filter(first_name="Maya").update(pace=2)
    page = client.get(school.page)
    help_ = text_of(page, "help")

    assert "Doubling consonants 2 students" in help_
    assert re.search(r"Maya [^.]* 6 of 6 [^.]*\. \([^.]*running[^.]*\) Support: 2× time", help_)
    assert "Lucia" not in help_
    assert "runing" in client.get(re.search(r'id="help".*?href="([^"]*)"', page.text, re.S)[1]).text


def test_a_figure_in_the_table_opens_its_words_and_has_a_chart_in_words(school, client):
    school.record(hand(), at=MONDAY + timedelta(days=14))
    school.record(hand(), at=MONDAY + timedelta(days=21))
    link, rest = re.search(r'<td data-sort="0.2500"><a href="([^"]*)">(.*?)</a>', client.get(school.page).text).groups()

    assert 'aria-label="From 25% on Sep 28 to 25% on Oct 5: too early for a trend"' in rest
    assert strip_tags(rest).split() == ["25%", "4", "of", "16", "words"]
    assert client.get(link).text.count("<s>runing</s>") == 4


def test_missed_words_and_patterns_open_who_tried_what(school, client):
    page = client.get(school.page)
    tries = client.get(school.page + "patterns/doubling/")

    assert "running 4 misses, 2 students" in text_of(page, "missed-words")
    assert "running 4 times Maya runing Omar runing" in text_of(client.get(school.page + "words/"))
    assert "Doubling 12 of 18 chances, 2 students" in text_of(page, "missed-patterns")
    assert tries.text.count("<s>") == 12
    assert names_in(tries) == ["Maya", "Omar"]
    assert client.get(school.page + "patterns/handwriting/").status_code == 404


def test_dates_and_a_session_left_out_apply_to_the_missed_words(school, client):
    LeftOutSession.objects.create(student=school.students[0], session=school.classroom.sessions.first())
    assert "running 3 misses, 2 students" in text_of(client.get(school.page), "missed-words")

    client.post(school.page + "dates/", {"first": (MONDAY + timedelta(days=1)).date()})
    assert "running 1 miss, 1 student" in text_of(client.get(school.page), "missed-words")
    assert client.get(school.page + "patterns/doubling/").text.count("<s>") == 3

    client.post(school.page + "dates/", {"first": "2030-01-01"})
    assert "Nothing was played on these dates" in client.get(school.page).text


def test_hidden_names_stay_hidden_until_they_are_asked_for(school, client):
    client.post(school.page + "names/", {"hide": "yes"})
    wall = client.get(school.page)

    assert not names_in(wall)
    assert "runing" not in wall.text
    assert "running 4 misses, 2 students" in text_of(wall, "missed-words")
    assert names_in(client.post(school.page + "names/", {"hide": "no"}, follow=True)) == list(NAMES)


def test_an_open_session_keeps_names_behind_a_click_that_lasts_no_longer_than_it(school, client):
    first = open_saved_lesson(school.classroom)
    wall = client.get(school.page)
    with_names = re.search(r'href="([^"]*)">Show names', wall.text)[1]

    assert (names_in(wall), names_in(client.get(with_names))) == ([], list(NAMES))
    school.classroom.sessions.filter(pk=first.pk).update(status="closed")
    open_saved_lesson(school.classroom)
    assert not names_in(client.get(with_names))


def test_one_click_sets_what_was_shown_and_undo_restores_what_it_replaced(school, client):
    ids = [student.pk for student in school.students]
    SavedLesson.objects.create(classroom=school.classroom, game="wes-x-can", table_size=3, target_words="lava\nmagma")
    set_groups(school.classroom, [ids[::2], ids[1::2]])
    before, suggestion = next_lesson(school.classroom), shown(client, school)
    for session in school.classroom.sessions.all():  # the figures change while the page is open
        LeftOutSession.objects.create(student=school.students[0], session=session)

    use(client, school, suggestion)
    lesson = use(client, school, suggestion)  # a double click

    after = next_lesson(school.classroom)
    assert after == NextLesson("story", "by_hand", after.groups, "\n".join(suggestion["words"].split(",")[:-1]))
    assert sorted(map(len, after.groups)) == [3, 3]
    assert set(ids[:2]) < set(after.groups[0])  # who takes the third place depends on the session's id
    assert {"running", "stopped", "little"} <= set(after.target_words.split())
    assert "replaced the game WES X CAN, your seating plan and the target words lava, magma." in text_of(lesson)
    assert "Start the session" in lesson.text
    assert "oubling" not in lesson.text
    assert "back as they were" in undo(client, school)
    assert next_lesson(school.classroom) == before


def test_undo_leaves_a_lesson_that_was_changed_since(school, client):
    use(client, school, shown(client, school))
    SavedLesson.objects.update(target_words="volcano")

    assert "Undo" not in client.get(school.lesson).text
    assert "nothing to undo" in undo(client, school)
    assert next_lesson(school.classroom).target_words == "volcano"


@pytest.mark.parametrize(
    ("meanwhile", "said"),
    [
        (lambda school: keep_apart(*school.students[:2]), "now to be kept apart"),
        (lambda school: school.teacher.classrooms.update(blocked_words="running"), "would be refused"),
        (lambda school: school.classroom.students.filter(first_name="Ben").update(archived_at=MONDAY), "has left"),
        (lambda school: open_saved_lesson(school.classroom), "A session is open"),
    ],
)
def test_groups_that_no_longer_fit_change_nothing_and_say_why(school, client, meanwhile, said):
    before, suggestion = next_lesson(school.classroom), shown(client, school)
    meanwhile(school)

    assert said in text_of(use(client, school, suggestion))
    assert next_lesson(school.classroom) == before


def test_words_pass_the_classrooms_lists_and_start_with_different_cards(school):
    need = findings_of(read_history(school.classroom), school.students[0].pk).needs[0]
    words = words_for([need], HouseWords.of(blocked=["stop"]), most=4)

    assert set(words[:2]) == {"running", "little"}
    assert len({word[0] for word in words}) == 4
    assert "stopped" not in words


def test_a_coach_sees_the_groups_but_no_button(school):
    coach, teacher = Client(), Teacher.objects.create_user("coach@school.example")
    school.classroom.colleagues.create(teacher=teacher, role=Colleague.Role.COACH)
    coach.force_login(teacher)
    groups = text_of(coach.get(school.page), "groups")

    assert "Table 1 Doubling consonants Maya, Omar, with" in groups
    assert "Use these groups" not in groups


def test_a_word_that_a_child_flagged_is_not_suggested(school, client):
    assert "stopped" in shown(client, school)["words"]
    school.record(hand(flagged="stopped"), at=MONDAY + timedelta(days=14))

    words = shown(client, school)["words"]
    assert "running" in words and "stopped" not in words


def test_an_even_share_of_two_and_a_half_is_three_everywhere(db, client):
    school, table = School(NAMES[:2]), story_table("A", "BCDEE", "FGHII")
    for word in ("apples", "bees", "cats", "dig", "eggs"):
        table.say(0, word)
    school.record(table.log)
    client.force_login(school.teacher)
    student, progress = f"/students/{school.students[0].pk}/progress/", f"/classrooms/{school.classroom.pk}/progress/"

    for page in (progress, student, student + "played/"):
        assert set(re.findall(r"an even share [^0-9<]*([0-9]+)", client.get(page).text)) == {"3"}, page


def test_no_need_stands_out_yet_only_in_the_first_two_sessions(db, client):
    school, table = School(NAMES[:2]), story_table("A", "BCDEE", "FGHII")
    table.say(0, "apples")
    client.force_login(school.teacher)
    said = []
    for week in range(3):
        school.record(table.log, at=MONDAY + timedelta(weeks=week))
        said += re.findall(r"stands out[^.]*", client.get(f"/classrooms/{school.classroom.pk}/progress/").text)

    assert said == ["stands out yet", "stands out yet", "stands out"]


def test_a_story_with_an_unanswered_flag_is_not_shown(school, client):
    assert client.get(school.page + "over-time/").context["report"].stories
    school.record(hand(flagged="stopped"), at=MONDAY + timedelta(days=14))

    assert client.get(school.page + "over-time/").context["report"].stories == []


def test_a_low_class_middle_is_said_above_the_names(db, client):
    school, log = School(NAMES), hand()
    for week in range(4):
        session = school.session(at=MONDAY + timedelta(weeks=week))
        for students in (school.students[:3], school.students[3:]):
            write(table := school.table(session, students), log)
            project_table(table.pk)
    client.force_login(school.teacher)

    said = text_of(client.get(f"/classrooms/{school.classroom.pk}/progress/"), "help")
    assert "The class middle for dictionary words, first try is 25% lately." in said
