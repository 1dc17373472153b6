import json

import pytest
from django.urls import reverse

from classrooms.hosting.seating import open_table
from classrooms.hosting.seating_plan import keep_apart, kept_apart, planned_groups
from classrooms.hosting.sessions import saved_lesson
from classrooms.models import KeptApart, Student
from classrooms.web.teacher import lesson_forms


@pytest.fixture
def page(room):
    return reverse("seating", args=[room.pk])


@pytest.fixture
def ids(room):
    for name in "VWXYZ":
        room.students.create(first_name=name)
    return sorted(room.students.values_list("pk", flat=True))


def shown(answer):
    return [sorted(group) for group in answer.context["plan"]["groups"]]


def test_only_saving_stores_the_plan(owner, room, page, ids):
    assert list(map(len, shown(owner.get(page)))) == [4, 4]
    owner.post(page, {"action": "shuffle"})
    assert (planned_groups(room), saved_lesson(room).seating) == ([], "random")
    lesson = owner.post(page, {"action": "save", "groups": json.dumps([ids[:3], [], ids[3:7]])}, follow=True)
    assert "Your plan has 2 tables, and leaves 1 student" in lesson.text
    assert (shown(owner.get(page)), saved_lesson(room).seating) == ([ids[:3], ids[3:7]], "by_hand")


@pytest.mark.parametrize(
    "groups", ["{", "7", "[7]", '[["7"]]', "[[7], [7]]", "[[[7]]]", "[[true]]", "[" * 9_000, " 1" * 9_000]
)
def test_tables_that_make_no_sense_change_nothing(owner, room, page, ids, groups):
    owner.post(page, {"action": "save", "groups": json.dumps([ids])})
    assert "could not be read" in owner.post(page, {"action": "save", "groups": groups}, follow=True).text
    assert list(map(sorted, planned_groups(room))) == [ids]


def test_shuffle_and_last_time_keep_pairs_apart(owner, room, page, ids):
    assert "Start from last time" not in owner.get(page).text
    session = room.sessions.create(game="story", status="closed")
    open_table(session, 1, ids[:5])
    open_table(session, 2, ids[5:])
    assert shown(owner.post(page, {"action": "last_time"})) == [ids[:5], ids[5:]]
    keep_apart(*Student.objects.filter(pk__in=ids[:2]))
    for action in ["last_time", "shuffle"] * 3:
        assert [len({*group} & {*ids[:2]}) for group in shown(owner.post(page, {"action": action}))] == [1, 1]


def test_pairs_change_without_losing_the_tables_on_screen(owner, room, page, ids):
    groups = [ids[:2], ids[2:]]
    assert '<details class="panel">' in owner.get(page).text
    for one, other in (ids[:2], ids[1::-1]):
        answer = owner.post(page, {"action": "keep_apart", "one": one, "other": other, "groups": json.dumps(groups)})
    assert shown(answer) == groups
    assert kept_apart(room) == {ids[0]: {ids[1]}, ids[1]: {ids[0]}}
    assert "needs a look" in owner.post(page, {"action": "save", "groups": json.dumps(groups)}, follow=True).text
    assert shown(owner.post(page, {"forget": KeptApart.objects.get().pk, "groups": json.dumps(groups)})) == groups
    assert kept_apart(room) == {}


def test_an_open_session_hears_of_a_change_of_pairs(owner, room, page, ids, session):
    owner.post(page, {"action": "keep_apart", "one": ids[0], "other": ids[1]})
    owner.post(page, {"forget": KeptApart.objects.get().pk})
    assert room.sessions.get().version == session.version + 2


def test_a_bad_pair_is_pointed_out(owner, room, page, ids, monkeypatch):
    def refused(one, other):
        return 'id="id_other_error"' in owner.post(page, {"action": "keep_apart", "one": one, "other": other}).text

    monkeypatch.setattr(lesson_forms, "MOST_PAIRS", 1)
    assert all(refused(ids[0], other) for other in (ids[0], "", "x", Student.objects.get(first_name="Otto").pk))
    assert not refused(ids[0], ids[1])
    assert refused(ids[0], ids[2])
    assert KeptApart.objects.count() == 1


def test_another_classrooms_pair_cannot_be_removed(outsider, room):
    keep_apart(*room.students.all()[:2])
    theirs = reverse("seating", args=[outsider.teacher.classrooms.get().pk])
    assert "Add your students" in outsider.post(theirs, {"forget": KeptApart.objects.get().pk}).text
    assert KeptApart.objects.exists()
