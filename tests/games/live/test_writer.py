import pytest

from games.live.models import LogRow, Table
from games.live.writer import _Stretch, _write

pytestmark = pytest.mark.django_db(transaction=True)


def stretch(table, *seqs, move_id="ours"):
    return _Stretch([(table, seq, 0, 0, move_id, 0, "[]", "") for seq in seqs], committed=None)


def test_a_tables_rows_land_together_or_not_at_all_and_hold_up_no_other_table():
    raced, sound = (Table.objects.create(game="story").pk for _ in range(2))
    assert _write([stretch(raced, 1, move_id="theirs")]) == [True]
    assert _write([stretch(raced, 1, 2), stretch(sound, 1, 2), stretch(sound + 100, 1)]) == [False, True, False]
    assert set(LogRow.objects.values_list("table", "seq", "move_id")) == {
        (raced, 1, "theirs"),
        (sound, 1, "ours"),
        (sound, 2, "ours"),
    }
