import pytest
from django.core.management import call_command

from classrooms.analytics.corrections import correct
from classrooms.analytics.projection import project_table
from classrooms.models import Correction, StoryWord
from classrooms.reports.history import read_history
from classrooms.reports.targets import class_targets, session_targets, student_targets
from classrooms.reports.vocabulary import read_vocabulary
from games.lexicon.house import HouseWords
from games.rules.story.moves import PutBack
from tests.support.records import School, all_records, counts_of, listed, write
from tests.support.tables import story_table

pytestmark = pytest.mark.django_db

TARGETS = ["volcano", "erupt", "habitat", "magma", "glacier"]


@pytest.fixture
def school():
    return School()


@pytest.fixture
def table(school):
    """A hand that goes on under another list, as one that was kept for another day may."""
    play = story_table("V", "ELABC", "HMFIJ", "EGDNO", house=HouseWords.of(targets=TARGETS))
    play.say(0, "Volcanoes")
    play.say(2, "erupted")
    play.say(1, "habitatt")
    play.say(1, "habitat")
    play.say(0, "elefant")
    play.say(0, "erupt")
    play.say(1, "magmma")
    play.move(1, PutBack())
    play.house = HouseWords.of(targets=["lava"])
    play.say(2, "glacier")
    play.say(0, "lava")
    table = school.table(school.session(target_words="\n".join(TARGETS)))
    write(table, play.log)
    project_table(table.pk)
    return table


def test_a_word_is_prompted_by_the_list_that_was_on_the_screen(table):
    assert listed(StoryWord, "first_try", "final", "prompted", "target") == [
        ("Volcanoes", "Volcanoes", "target", "volcano"),
        ("erupted", "erupted", "target", "erupt"),
        ("habitatt", "habitat", "target", "habitat"),
        ("elefant", "", "", ""),
        ("erupt", "erupt", "target", "erupt"),
        ("magmma", "", "target", ""),
        ("glacier", "glacier", "", ""),
        ("lava", "lava", "target", "lava"),
    ]


def test_prompted_words_count_apart(school, table):
    figures = [[counts.get(key) for key in ("prompted", "first_try", "less_common")] for counts in counts_of(table)]
    assert figures == [[(3, 3), (0, 1), None], [(1, 1), None, None], [(1, 2), (1, 1), (1, 1)]]
    _, omar, lucia = (read_vocabulary(read_history(school.classroom), each.pk) for each in school.students)
    assert (list(lucia.bands), omar.words, [each.word for each in omar.to_practice]) == (["glacier"], 0, ["habitat"])


def test_a_rebuild_under_another_list_changes_nothing(school, table):
    before = all_records()
    school.classroom.sessions.update(target_words="glacier")
    call_command("rebuild_analytics")
    assert all_records() == before


def test_the_reports_say_who_used_which(school, table, client):
    targets = session_targets(table.session)
    assert [(use.word, use.names) for use in targets.used] == [
        ("erupt", "Lucia, Maya"),
        ("volcano", "Maya"),
        ("habitat", "Omar"),
        ("lava", "Maya"),
    ]
    assert targets.unused == ["magma", "glacier"]
    assert class_targets(read_history(school.classroom), {}).unused == targets.unused
    omar = school.students[1]
    client.force_login(school.teacher)
    for page, finding in (
        (f"/sessions/{table.session_id}/report/", "4 of 6 used"),
        (f"/classrooms/{school.classroom.pk}/progress/", "4 of 6 used"),
        (f"/students/{omar.pk}/progress/", "1 of 5 used"),
    ):
        assert finding in client.get(page).text


def test_a_word_that_is_taken_back_was_not_used(school, table):
    correct(table.pk, StoryWord.objects.get(final="habitat").seq, Correction.Ruling.TAKEN_BACK)
    project_table(table.pk)
    assert student_targets(school.students[1], read_history(school.classroom)).used == []
