"""A teacher and three students, by keyboard, mouse and touch, play each game until its cards run out."""

from tests.support.whole_games import Table, play_story, play_wes_x_can


def test_story_is_played_to_its_end_and_reported(server, window):
    table = Table(server, window, "story")
    play_story(table)
    table.check_reports("Every word")
    table.everyone_presses("Play again")
    table.students[0].sees("Our story starts with")


def test_wes_x_can_is_played_to_its_end_and_reported(server, window):
    table = Table(server, window, "wes-x-can")
    play_wes_x_can(table)
    table.check_reports("Every name")
