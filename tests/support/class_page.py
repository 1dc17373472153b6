"""A class of six, in which Maya and Omar leave a consonant undoubled in every word of two sessions."""

from datetime import timedelta

from games.rules.moves import Flag
from tests.support.records import MONDAY, School
from tests.support.tables import story_table

NAMES = ("Maya", "Omar", "Lucia", "Ben", "Priya", "Theo")
TRIES = {"runing": "running", "stoped": "stopped", "litle": "little"}


def hand(flagged=None):
    table = story_table("T", "RSLAA", "RSLEE", "RSLII")
    table.say(0, "the")
    for tried, word in TRIES.items():
        for seat in range(3):
            if seat < 2:
                table.say(seat, tried)
            table.say(seat, word)
        if word == flagged:
            table.move(0, Flag(table.log[-1].seq))
    return table.log


def school_with_a_shared_need():
    school, log = School(NAMES), hand()
    for days in (0, 7):
        school.record(log, at=MONDAY + timedelta(days=days))
    return school
