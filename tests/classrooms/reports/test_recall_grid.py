import pytest

from classrooms.analytics.corrections import correct
from classrooms.analytics.projection import project_table
from classrooms.models import Correction, StoryWord
from classrooms.reports.recall_grid import recall_grids
from tests.support.records import School
from tests.support.worked_games import worked_hand

pytestmark = pytest.mark.django_db


def grid_of(school, table):
    (grid,) = recall_grids(table.session_id, table.pk, {each.pk: each.first_name for each in school.students})
    return grid


def test_the_grid_holds_each_childs_answer_to_each_card():
    school = School()
    grid = grid_of(school, school.record(worked_hand().log))

    assert grid.students == ["Maya", "Omar", "Lucia"]
    assert [(card.word, card.author, [cell.text for cell in card.cells], card.recalled) for card in grid.cards] == [
        ("Fred", "Maya", ["Fred", "fred", "Fred"], 3),
        ("was", "Omar", ["was", "was", "went"], 2),
        ("running", "Lucia", ["runing", "passed", "running"], 2),
        (".", "", [".", "period", "dog"], 2),
        ("Zebras", "Maya", ["Zebras", "ran out of time", "zebras"], 2),
        ("glimmer", "Omar", ["shine", "glimmer", "passed"], 1),
        ("blorfy", "Lucia", ["passed", "blorfy", "blorfy"], 2),
        ("the", "Maya", ["a", "the", "the"], 2),
    ]
    assert [cell.notes for cell in grid.cards[0].cells] == ["own card", "", "letter shown"]
    assert grid.totals == ["2 of 4", "3 of 4", "3 of 5 (letter shown)"]


def test_a_word_taken_back_leaves_the_grid():
    school = School()
    table = school.record(worked_hand().log)
    correct(table.pk, StoryWord.objects.get(final="glimmer").seq, Correction.Ruling.TAKEN_BACK)
    project_table(table.pk)

    assert "glimmer" not in repr(grid_of(school, table))


def test_a_childs_answers_show_only_on_a_click_and_only_for_the_sessions_own_tables(client):
    school = School()
    table, another = school.record(worked_hand().log), school.record(worked_hand().log)
    client.force_login(school.teacher)
    recall = f"/sessions/{table.session_id}/recall/"
    page = client.get(f"/sessions/{table.session_id}/report/").text

    assert (f"{recall}?table={table.pk}" in page, "shine" in page) == (True, False)
    assert 'aria-label="missed:">✗</span> shine' in client.get(recall, {"table": table.pk}).text
    assert {client.get(recall, {"table": wrong}).status_code for wrong in (another.pk, "x")} == {404}
