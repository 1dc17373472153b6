"""Both games, rule 7: the bell, the endings and playing again."""

import pytest

from games.rules.moves import PlayAgain, RestartClocks, Settle
from games.rules.story.moves import TakeFloor
from tests.games.rules.scenes import answer, bid, name_under_vote, opened, recalling, story, wes, won

LESSON = 20 * 60
A_DAY = 24 * 60 * 60

both_games = pytest.mark.parametrize("start", [story, wes])


def finished(start=wes, **options):
    table = start(**options)
    table.wait_for("over")
    return table


@pytest.mark.parametrize(("bell", "phase"), [(41, "thinking"), (39, "over")])
def test_both_07_no_round_starts_that_is_unlikely_to_finish(bell, phase):
    table = wes(bell=bell)
    table.wait(20)
    bid(table, 1, "Julius Caesar", 4)
    table.next_deal()
    assert table.phase == phase


def test_both_07_recall_starts_in_time():
    table = opened(bell=50, pace=10)
    table.say(1, "bakes")
    bell = table.state.directions.bell
    table.wait_for("recall")
    assert bell - 50_000 < table.now < bell - 10_000


@both_games
def test_both_07_every_table_gets_its_finale(start):
    table = finished(start, bell=30)
    assert (table.view.finale.reason, table.view.finale.again) == ("bell", False)
    assert table.refusal(0, PlayAgain()) == "no_time_left"


def test_both_07_a_game_without_clocks_ends_after_a_minute_of_overtime():
    table = wes(pace=None, bell=LESSON)
    assert table.seconds_left == LESSON + 60
    table.time_up()
    assert table.view.finale.reason == "bell"


def test_both_07_a_table_with_too_few_gets_its_finale_at_the_bell():
    table = story(2, bell=LESSON)
    table.leave(1)
    table.wait(LESSON)
    assert table.view.finale.reason == "bell"


def test_both_07_teacher_finishes_after_the_current_hand():
    table = recalling("Fred", "bakes")
    table.direct(ending="after_deal")
    answer(table, {1: "Fred"})
    answer(table, {1: "bakes"})
    table.next_deal()
    assert (table.view.finale.reason, table.view.finale.again, won(table, 1)) == ("teacher", False, "FB")


@both_games
@pytest.mark.parametrize("paused", [False, True])
def test_both_07_teacher_finishes_at_once(start, paused):
    table = start()
    table.direct(ending="now", paused=paused)
    assert table.view.finale.reason == "teacher"


def test_both_07_nobody_is_shown_writing_in_the_finale():
    table = opened()
    table.move(1, TakeFloor("B"))
    table.direct(ending="now")
    assert table.public.writer is None


def keep_for_a_day(table):
    table.direct(paused=True)
    table.wait(A_DAY)


def test_both_07_a_game_kept_for_another_day_goes_on_where_it_was():
    table = wes(bell=LESSON)
    keep_for_a_day(table)
    table.direct(session=2, paused=False, bell=table.after(LESSON))
    bid(table, 1, "Julius Caesar", 4)
    table.next_deal()
    assert (table.phase, table.view.deal, won(table, 1)) == ("thinking", 2, "LSCR")


def test_both_07_a_vote_settled_in_a_long_pause_does_not_make_rounds_look_long():
    table = name_under_vote()
    keep_for_a_day(table)
    table.host(Settle(table.view.step, stands=True))
    table.direct(paused=False, bell=table.after(LESSON))
    table.next_deal()
    assert table.phase == "thinking"


def test_both_07_nor_does_a_long_outage():
    table = wes(bell=LESSON)
    table.now = table.after(LESSON / 2 + 1)
    table.host(RestartClocks())
    bid(table, 1, "Julius Caesar", 4)
    table.next_deal()
    assert table.phase == "thinking"


def test_both_07_a_table_that_finishes_early_plays_again_from_nothing():
    table = wes(bell=LESSON)
    bid(table, 1, "Julius Caesar", 4)
    table.wait_for("over")
    assert table.view.finale.again
    for seat in range(3):
        table.move(seat, PlayAgain())
    assert (table.phase, table.view.finale, table.teacher.scores) == ("levels", None, [0, 0, 0])


def test_both_07_two_who_want_to_play_again_are_not_held_up():
    table = finished(story)
    table.move(0, PlayAgain())
    assert (table.deadline, table.refusal(0, PlayAgain())) == (None, "already_done")
    table.move(1, PlayAgain())
    table.time_up()
    assert (table.phase, table.view.deal, table.public.writer) == ("writing", 1, 0)


def test_both_07_added_time_lets_a_table_play_again():
    table = finished(bell=30)
    table.direct(bell=table.after(LESSON))
    assert table.view.finale.again


def test_both_07_a_wish_to_play_again_lapses_at_the_bell():
    table = finished(bell=LESSON)
    table.move(0, PlayAgain())
    table.move(1, PlayAgain())
    table.leave(1, 2)
    table.wait(LESSON)
    table.come_back(1)
    assert (table.phase, table.deadline) == ("over", None)


@both_games
def test_both_07_three_in_a_row_with_no_card_won_end_a_game(start):
    table = finished(start)
    assert (table.view.finale.reason, table.view.deal) == ("stalled", 3)


def test_both_07_a_card_won_starts_the_count_again():
    table = wes()
    for _ in range(2):
        table.wait_for("results")
        table.next_deal()
    bid(table, 1, "Julius Caesar", 4)
    table.wait_for("over")
    assert table.view.deal == 6
