import pytest
from django.forms import ValidationError

from classrooms.hosting.allowing import allow_word
from classrooms.hosting.changes import classroom_changed
from classrooms.hosting.house import MOST_OWN_WORDS
from classrooms.hosting.plan import read_plan
from classrooms.models import SavedLesson
from classrooms.web.teacher.settings_form import ClassroomSettingsForm
from classrooms.web.teacher.word_fields import MOST_TARGET_WORDS, BlockedWordsField, TargetWordsField
from games.rules.refusals import Refusal
from tests.support.joining import open_classroom


@pytest.mark.parametrize(
    "pasted",
    [
        "habitat\r\n\r\nerupt\nParis\nhabitat",
        "Habitat, erupt; Paris.",
        "1. HABITAT\n2) ERUPT\n(3) PARIS",
        "1.habitat 2.erupt 3.paris",
        "1\thabitat\n2\terupt\n3 - Paris",
        "• Habitat\n- Erupt\n\uf0b7\tParis",
        "a) “habitat”\nb. *erupt*\n\u200bParis\xa0",
        "habitat erupt Paris",
    ],
)
def test_a_list_is_read_however_it_is_pasted(pasted):
    assert TargetWordsField().clean(pasted) == "habitat\nerupt\nParis"


def test_spellings_that_are_meant_stay():
    words = "don't\nTurkey\nwell-known\npiñata\nQuetzalcoatl\na"
    assert TargetWordsField().clean(words) == words


@pytest.mark.parametrize(
    ("pasted", "error"),
    [
        ("lava\nice age\nH2O\nx\n3D", "“ice age”, “H2O”, “x”, “3D” cannot be played"),
        ("ice age", "“ice age” cannot be played"),
        (",".join("w" + "o" * n for n in range(MOST_TARGET_WORDS + 1)), "has 41 words, and the most is 40"),
        ("lava," * 5_000, "at most 20000 characters"),
    ],
    ids=["shapes", "phrase", "many", "long"],
)
def test_what_cannot_be_played_is_named(pasted, error):
    with pytest.raises(ValidationError, match=error):
        TargetWordsField().clean(pasted)


def test_phrases_and_numbers_can_be_blocked():
    assert BlockedWordsField().clean("1. six seven\n2. 67, Skibidi") == "six seven\n67\nSkibidi"


def save(owner, room, **lists):
    return owner.post(f"/classrooms/{room.pk}/settings/", {"name": "Room 12", "time_zone": "UTC", **lists})


@pytest.mark.parametrize(
    ("lists", "error"),
    [
        ({"allowed_words": "Stink", "blocked_words": "stink"}, "“stink”, also in your allowed words"),
        ({"own_names": "Captain Stinks", "blocked_words": "stink"}, "“Captain Stinks”, also in your own celebrities"),
        ({"blocked_words": "erupt"}, "“erupted”, also a target word"),
    ],
)
def test_lists_that_disagree_are_refused_and_kept_on_the_page(owner, room, lists, error):
    SavedLesson.objects.create(classroom=room, game="story", target_words="lava\nerupted")
    page = save(owner, room, **lists)
    assert error in page.text
    assert page.context["form"]["blocked_words"].value() == lists["blocked_words"]
    room.refresh_from_db()
    assert room.blocked_words == ""


def test_a_target_word_that_the_classroom_refuses_is_named(owner, room):
    save(owner, room, blocked_words="stink", allowed_words="bitch")
    lesson = {"game": "story", "minutes": 20, "table_size": 4, "pace": 2, "order": "fair"}
    page = owner.post(f"/classrooms/{room.pk}/", {**lesson, "target_words": "lava, stinks, bitch, shit, Okafor"})
    assert "“stinks”, “shit”, “Okafor” would be refused" in page.text


def test_the_lists_reach_an_open_session_and_are_built_only_when_they_change(owner, room, session):
    before = read_plan(session.pk).house
    classroom_changed(room)
    assert read_plan(session.pk).house is before
    version = read_plan(session.pk).session.version
    save(owner, room, blocked_words="stink")
    assert read_plan(session.pk, newer_than=version).house.blocks("stinks")


def test_the_console_allows_no_more_words_than_the_settings_can_save(db):
    session = open_classroom("Maya")
    classroom = session.classroom
    classroom.allowed_words = "\n".join(["zorp"] * (MOST_OWN_WORDS - 1))
    classroom.save()
    for _ in range(2):
        allow_word(session.pk, "blorfy")
    with pytest.raises(Refusal, match="list_full"):
        allow_word(session.pk, "glorp")
    classroom.refresh_from_db()
    assert classroom.allowed_words.splitlines()[MOST_OWN_WORDS - 1 :] == ["blorfy"]


def test_saving_the_settings_keeps_a_word_that_the_console_allowed_meanwhile(db):
    classroom = open_classroom().classroom
    classroom.allowed_words = "zorp\nblick\nsnarf"
    page = {"name": "Room 12", "time_zone": "UTC", "initial-allowed_words": "zorp\r\nblick", "allowed_words": "zorp"}
    assert ClassroomSettingsForm(page, instance=classroom).save().allowed_words == "zorp\nsnarf"
