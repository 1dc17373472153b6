"""A computer player's words stay in the story, and nothing that it does is counted."""

import pytest

from classrooms.analytics.projection import project_table
from classrooms.analytics.story.evidence import WHOLE_SHARE
from classrooms.hosting.computers import seat_computers
from classrooms.models import CelebrityAnswer, RecallAttempt, StoryWord, Tally
from classrooms.reports.approvals import told_stories
from classrooms.reports.finished import finished_deals
from classrooms.reports.flags import flagged_texts
from classrooms.reports.log.search import WITH_A_COMPUTER, Log, Search
from classrooms.reports.projector.feats import read_feats
from classrooms.reports.session import session_report
from games.live import log
from games.rules.moves import Flag
from games.rules.wes_x_can.events import BidAccepted
from games.rules.wes_x_can.game import WES_X_CAN
from tests.support.records import School, counts_of, robot_game, write
from tests.support.tables import story_table

pytestmark = pytest.mark.django_db


def two_students_and_a_computer(game):
    school = School()
    table = school.table(school.session(game), school.students[:2])
    seat_computers(table.pk, 1)
    write(table, robot_game(game))
    project_table(table.pk)
    assert set(Tally.objects.values_list("seat__computer", flat=True)) == {""}
    return table


def test_students_share_only_their_own_words_and_recall_the_computers_like_any_other():
    table = two_students_and_a_computer("story")
    counts, own = counts_of(table), StoryWord.objects.filter(seat__computer="")
    assert sum(each["share"][0] for each in counts) == WHOLE_SHARE * sum(each["played"][0] for each in counts)
    words, *_ = read_feats(table.session, finished_deals(table.session)).totals
    assert words.count == own.filter(sentence__isnull=False).count()

    classroom = table.session.classroom
    assert any(WITH_A_COMPUTER in line.notes for line in Log(classroom, Search(), classroom.students.all()))

    assert not RecallAttempt.objects.exclude(seat__computer="").exists()
    computers = StoryWord.objects.filter(seat__computer="Beep").values("seq")
    assert set(RecallAttempt.objects.filter(about__in=computers).values_list("own", flat=True)) == {False}


def test_a_computers_names_are_not_recorded_but_the_report_shows_the_rounds_that_it_won(client):
    table = two_students_and_a_computer("wes-x-can")
    assert set(CelebrityAnswer.objects.values_list("seat__computer", flat=True)) == {""}

    events = [(entry.deal, event) for entry in log.read(WES_X_CAN, table.pk) for event in entry.events]
    its_own = [deal for deal, event in events if isinstance(event, BidAccepted) and event.seat == 2]
    rows = session_report(table.session).tables[table.pk].names
    assert [row.round for row in rows if row.author == "Beep (computer)"] == its_own != []
    assert [row.round for row in rows] == sorted(row.round for row in rows)
    client.force_login(table.session.classroom.teacher)
    assert client.get(f"/sessions/{table.session_id}/report/").text.count("won the round") == len(its_own)


def test_a_computers_word_is_labeled_where_it_is_flagged_and_it_signs_no_storybook():
    school, play = School(), story_table("A", "BCDEF", "GHIJK", "LMNOP")
    table = school.table(school.session(), school.students[:2])
    seat_computers(table.pk, 1)
    play.say(0, "a")
    play.say(2, "lion")
    play.move(0, Flag(play.state.pile[-1].seq))
    write(table, play.log)
    project_table(table.pk)
    names = {student.pk: student.first_name for student in school.students}
    assert [text.author for text in flagged_texts(table.session, [table.pk], names)] == ["Beep (computer)"]
    [story] = told_stories({(table.pk, play.state.deal): 1}, names)
    assert (story.authors, story.children) == (["Beep (computer)", "Maya"], {"Maya"})
