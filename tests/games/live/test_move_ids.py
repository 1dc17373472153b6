from games.live.move_ids import MoveIds
from games.rules.entry import Entry


def test_an_id_is_its_seats_own_and_is_kept_through_the_next_deal():
    ids = MoveIds()
    ids.note(Entry(1, 0, 1, [], move_id="1a", deal=1))
    assert [ids.has(1, "1a"), ids.has(2, "1a"), ids.has(11, "a")] == [True, False, False]
    ids.note(Entry(2, 0, 2, [], move_id="b", deal=2))
    assert ids.has(1, "1a")
    ids.note(Entry(3, 0, 2, [], deal=3))
    assert [ids.has(1, "1a"), ids.has(2, "b")] == [False, True]
    assert ids.latest == {1: "1a", 2: "b"}
