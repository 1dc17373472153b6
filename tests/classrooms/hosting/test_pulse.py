import pytest

from bench.capacity.district import open_lessons
from classrooms.hosting.pulse import Pulse, take_pulse
from classrooms.models import ClassSession
from games.live import log

pytestmark = pytest.mark.django_db


def test_a_pulse_reports_only_what_has_moved_on():
    open_lessons(2)
    same, changed = ClassSession.objects.all()
    level, behind, empty = same.tables.values_list("pk", flat=True)[:3]
    log.append([(table, seq, 0, 0, "", 0, "[]", "") for table in (level, behind) for seq in (1, 2, 3)])
    versions = {same.pk: same.version, changed.pk: changed.version - 1}
    pulse = take_pulse(versions, {level: 3, behind: 1, empty: 0}, heard=[], since=0, unheard=[])
    assert pulse == Pulse(versions={changed.pk: changed.version}, seqs={behind: 3}, sightings=[])


def test_one_process_learns_when_another_heard_a_student():
    open_lessons(1)
    heard, other, *_ = ClassSession.objects.get().claims.all()
    take_pulse({}, {}, heard=[heard.pk], since=1_500, unheard=[])
    pulse = take_pulse({}, {}, heard=[], since=0, unheard=[heard.pk, other.pk])
    assert [student for _, student, at in pulse.sightings if at == 1_500] == [heard.student_id]
