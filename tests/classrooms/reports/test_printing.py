import re
from datetime import timedelta
from html import unescape

import pytest
from django.core.exceptions import ValidationError
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from classrooms.analytics.corrections import correct
from classrooms.analytics.projection import project_table
from classrooms.models import Correction, FamilyComment, HarmFlag, LeftOutSession, Note, StoryWord
from classrooms.models.printing import LONGEST_COMMENT
from classrooms.reports.approvals import approve
from classrooms.reports.summary import read_summary
from classrooms.roster.lifecycle_merge import merge_students
from classrooms.web.reports import storybook
from games.rules.moves import Dismiss, Flag
from games.rules.story.moves import KeepMine
from tests.support.records import MONDAY, School, robot_game
from tests.support.tables import story_table

FIRST, LATER = ("Acorns", "bees", "cats", "dig"), ("Apples", "bananas", "climb", "dragons")


def hand(words, flag=None, dismiss=False, finish=True, miss=None):
    """Maya plays the words, which start with A, B, C and D."""
    table = story_table("A", "BCDEE", "FGHII", "JKLMM")
    for word in words:
        if miss and miss[0] == word[0]:
            table.say(0, miss)
        table.say(0, word)
        if word == flag:
            notice = table.move(1, Flag(table.log[-1].seq)).seq
            if dismiss:
                table.host(Dismiss(notice))
    while finish and table.phase != "results":
        table.time_up()
    return table.log


class Printing(School):
    def __init__(self, client):
        super().__init__()
        self.maya, self.omar, self.lucia = self.students
        self.client, self.url = client, f"/classrooms/{self.classroom.pk}/progress/print/"
        client.force_login(self.teacher)

    def play(self, words, **options):
        return self.record(hand(words, **options), at=MONDAY + timedelta(weeks=self.classroom.sessions.count()))

    def sheets(self, page, **headers):
        html = self.client.get(f"{self.url}{page}/", headers=headers).text
        sheets = re.findall(r"<article.*?</article>", html, re.DOTALL)
        return [
            " ".join(unescape(strip_tags(sheet.replace("</li>", " ").replace("</t", " </t"))).split())
            for sheet in sheets
        ]

    def mayas(self, page="family"):
        return next((sheet for sheet in self.sheets(page) if "Maya" in sheet), "")

    def comment(self, student, text, was="", language="en", **more):
        fields = {"text": text, "text_was": was, "language": language, "language_was": "en"}
        data = {f"{name}_{student.pk}": value for name, value in fields.items()}
        return self.client.post(f"{self.url}comments/", data | more)

    def pick(self, ticked, title=""):
        shown = re.findall(r'name="shown" value="(.*?)"', self.client.get(f"{self.url}stories/").text)
        keys = [f"{table.pk}-1" for table in ticked]
        return self.client.post(f"{self.url}stories/pick/", {"shown": shown, "story": keys, "title": title})


@pytest.fixture
def school(db, client):
    return Printing(client)


def ok(table):
    approve(*read_summary(table.session).stories)


def test_a_family_page_has_its_parts_and_nothing_private_or_of_another_child(school):
    school.play(FIRST), school.play(LATER)
    Note.objects.create(student=school.maya, classroom=school.classroom, text="A private worry")
    school.comment(school.maya, "A <b>joy</b> to teach.")
    page = school.mayas()

    assert "Your child played 2 times from Sept. 14, 2026 to Sept. 21, 2026." in page
    earliest, latest = re.search(
        "Earliest words September 14 (.*) Latest words September 21 (.*) One str", page
    ).groups()
    assert (set(earliest.split()), set(latest.split())) == ({*map(str.lower, FIRST)}, {*map(str.lower, LATER)})
    assert re.search(r"One strength \w.*\b8\b.* One thing to do at home \w.* From the teacher A <b>joy</b> to", page)
    assert not any(text in page for text in ("Omar", "Lucia", "worry"))
    alone = school.client.get(f"/students/{school.maya.pk}/progress/print/family/").text
    assert (alone.count("<article"), "dragons" in alone, "Omar" in alone) == (1, True, False)


def test_the_class_print_mixes_languages_whatever_the_browser_asks_for(school):
    school.play(FIRST), school.play(LATER)
    school.comment(school.maya, "", language="es")
    lucia, maya, _ = school.sheets("family", accept_language="es")

    assert "Su estudiante jugó 2 veces entre el 14 de septiembre de 2026 y el 21 de septiembre de 2026." in maya
    assert "dragons" in maya and "inteligencia artificial" in maya
    assert not re.search(r"\b(the|and|words|September)\b", maya)
    assert "Dear family" in lucia


def test_fewer_than_two_sessions_give_a_page_for_getting_started(school):
    assert "just getting started" in school.mayas()
    school.play(FIRST)
    later = school.play(LATER)
    LeftOutSession.objects.create(student=school.maya, session=later.session)
    page = school.mayas()

    assert "just getting started" in page and "acorns" in page and "dragons" not in page
    assert "Fewer than two sessions" in school.client.get(f"{school.url}family/").text


@pytest.mark.parametrize("why", ["flagged", "taken back", "voted down", "blocked later", "a classmate", "harm"])
def test_a_doubtful_word_never_goes_home(school, why):
    school.play(FIRST, miss="Acornz")
    table = school.play(LATER, miss="bannanas", flag="bananas" if why == "flagged" else None, dismiss=True)
    word = StoryWord.objects.get(final="bananas")
    if why == "taken back":
        correct(table.pk, word.seq, Correction.Ruling.TAKEN_BACK)
        project_table(table.pk)
    elif why == "voted down":
        StoryWord.objects.filter(pk=word.pk).update(status=StoryWord.Status.VOTED_DOWN)
    elif why == "blocked later":
        school.classroom.blocked_words = "banana"
        school.classroom.save()
    elif why == "a classmate":
        school.classroom.students.create(first_name="Zed", last_name="Banana")
    elif why == "harm":
        HarmFlag.objects.create(session=table.session, seat=word.seat, seq=word.seq, kind="word")

    for page in (school.mayas(), school.mayas("practice")):
        assert "acorns" in page and "banana" not in page


def test_a_practice_list_has_the_most_missed_first_and_no_misspelling(school):
    school.play(LATER, miss="bannanas"), school.play(LATER, miss="bananaz"), school.play(LATER, miss="dragins")
    [sheet] = school.sheets("practice")

    assert "Write it again bananas dragons Use one" in sheet
    assert not any(miss in sheet for miss in ("bannanas", "bananaz", "dragins"))


def test_a_comment_that_is_too_long_comes_back_and_the_others_are_saved(school):
    fits, too_long = "a\r\n" * (LONGEST_COMMENT // 2), "b" * (LONGEST_COMMENT + 1)
    page = school.comment(school.maya, too_long, language="es", **{f"text_{school.omar.pk}": fits}).text

    assert f">{too_long}</textarea>" in page and "This has 601 characters, and 600 fit" in page
    assert set(FamilyComment.objects.values_list("student", "language", "text")) == {
        (school.maya.pk, "es", ""),
        (school.omar.pk, "en", fits.replace("\r", "").strip()),
    }


def test_a_colleagues_comment_is_not_replaced_unseen(school):
    school.comment(school.maya, "Theirs")
    school.comment(school.maya, "", language="es")
    assert "changed to “Theirs”" in school.comment(school.maya, "Like Omar").text
    assert FamilyComment.objects.get().text == "Theirs"

    school.comment(school.maya, "Like Omar", was="Theirs", language="made-up")
    assert list(FamilyComment.objects.values_list("language", "text")) == [("es", "Like Omar")]
    assert "This may name another student: Omar." in school.client.get(school.url).text


def test_merging_keeps_both_comments_or_refuses(school):
    for student, text in zip(school.students, ("One", "Two", "x" * LONGEST_COMMENT), strict=True):
        school.comment(student, text)
    merge_students(school.maya, school.omar)
    with pytest.raises(ValidationError, match="Shorten one"):
        merge_students(school.maya, school.lucia)

    assert school.maya.family_comments.get().text == "One\nTwo"


def test_the_storybook_starts_with_okd_stories_and_remembers_picks(school):
    first, later = school.play(FIRST), school.play(LATER)
    school.classroom.sessions.update(prompt="In the woods")
    ok(first)
    cover, story, authors = school.sheets("storybook")
    assert cover.startswith("Our Stories Written and illustrated by")
    assert story == "Story 1 In the woods Drawn by Acorns bees cats dig… By Maya September 14, 20261"
    assert "Maya" in authors

    school.pick([later], title="Tall <i>Tales</i>")
    cover, story, _ = school.sheets("storybook")
    assert cover.startswith("Tall <i>Tales</i>") and "Apples bananas climb dragons…" in story

    correct(later.pk, StoryWord.objects.get(final="climb").seq, Correction.Ruling.TAKEN_BACK)
    project_table(later.pk)
    assert school.sheets("storybook") == []
    assert "It has changed since you chose it" in school.client.get(f"{school.url}stories/").text
    school.pick([])
    assert "left out for now" not in school.client.get(f"{school.url}storybook/").text


def test_the_storybook_follows_the_dates_and_comes_in_volumes(school, monkeypatch):
    school.pick([school.play(FIRST), school.play(LATER)])
    monkeypatch.setattr(storybook, "STORIES_A_VOLUME", 1)
    assert "Acorns" in school.sheets("storybook")[1]
    assert "Apples" in school.client.get(f"{school.url}storybook/?volume=2").text

    school.client.post(f"/classrooms/{school.classroom.pk}/progress/dates/", {"first": "2026-09-20"})
    assert "Apples" in school.sheets("storybook")[1]
    assert "acorns" not in school.mayas()


@pytest.mark.parametrize(
    ("options", "blocked", "reason"),
    [
        ({"flag": "cats"}, "", "A flag on it is open"),
        ({"finish": False}, "", "has still to recall it"),
        ({}, "cat", "since blocked"),
        ({}, " ".join(FIRST[1:3]), "since blocked"),
    ],
)
def test_a_story_is_held_back_even_if_picked(school, options, blocked, reason):
    table = school.play(FIRST, **options)
    kept = school.play(LATER, flag="climb", dismiss=True)
    school.pick([table, kept])
    if "flag" in options:
        ok(table)
    school.classroom.blocked_words = blocked
    school.classroom.save()
    picker = school.client.get(f"{school.url}stories/").text

    assert reason in picker and "Acorns" not in picker
    assert ["Apples" in sheet for sheet in school.sheets("storybook")] == [False, True, False]


def test_queries_do_not_grow_with_sessions_or_stories(school):
    def queries():
        tables = [school.record(robot_game("story"), at=MONDAY + timedelta(day)) for day in range(2)]
        school.pick(tables)
        with CaptureQueriesContext(connection) as captured:
            for page in ("family", "practice", "stories", "storybook"):
                school.sheets(page)
        return len(captured)

    assert queries() == queries()


def intend(tried, intended):
    word = StoryWord.objects.get(first_try=tried)
    correct(word.table_id, word.seq, Correction.Ruling.INTENDED, intended)
    project_table(word.table_id)


def test_corrected_words_go_home_to_practice_and_never_misspelled(school):
    table = story_table("A", "RKDEE", "FGHII", "JKLMM")
    table.say(0, "apples")
    table.say(0, "runing")
    table.move(0, KeepMine())
    table.say(0, "kitchin")
    school.record(table.log)
    intend("runing", "running"), intend("kitchin", "KITCHEN")

    assert {"running", "kitchen"} <= set(school.mayas("practice").split())
    assert "apples" in school.mayas() and "runing" not in school.mayas()


def test_a_word_to_practice_keeps_the_capital_that_it_needs(school):
    school.play(FIRST)
    StoryWord.objects.filter(final="bees").update(meant="egypt", kind="name", prompted="target", confirmed_miss=True)

    assert "Egypt" in school.mayas("practice")


def test_a_left_out_session_is_on_no_printed_page(school):
    school.play(FIRST)
    later = school.play(LATER, miss="bannanas")
    assert "bananas" in school.mayas("practice") and "dragons" in school.mayas()
    LeftOutSession.objects.create(student=school.maya, session=later.session)

    assert school.mayas("practice") == ""
    assert "acorns" in school.mayas() and not re.search("dragons|Sept.* 21", school.mayas())
