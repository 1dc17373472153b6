"""Positions that many of the rules' tests start from."""

from games.rules.moves import CastVote
from games.rules.story.moves import Object, PlayStar, Recall
from games.rules.text import plain
from games.rules.wes_x_can.moves import Explain, PlaceBid
from tests.support.tables import story_table, wes_table

HANDS = ("AWHTS", "VBCD*", "NOLR!", "MPIG*", "EEUUK", "EEOOJ")
CARDS = "BMLSCR" + "DGM"  # the printed example's
UNLISTED = "Zed Brumlock"  # uses B, M, L, C and R of the middle six


def story(seats=3, **options):
    """Seat 0 has the floor, to open with an F."""
    return story_table("F", *HANDS[:seats], **options)


def opened(seats=3, **options):
    """The story so far is "Fred", by seat 0, and the floor is free."""
    table = story(seats, **options)
    table.say(0, "Fred")
    return table


def objected(seats):
    """Seat 1 has played "bakes", and seat 0 has called a vote on it."""
    table = opened(seats, objections=True)
    table.move(0, Object(table.say(1, "bakes").seq))
    return table


def recalling(first, *rest, seats=4, **options):
    """Seat 0 opened, seat 1 played the rest ("." is a star) and is the teller. The first card is asked."""
    cards = ["*" if word == "." else plain(word)[0].upper() for word in (first, *rest)]
    hands = ["EEEEE", "".join(cards[1:]).ljust(5, "I"), "OOOOO", "UUUUZ"]
    table = story_table(cards[0], *hands[:seats], **options)
    table.say(0, first)
    for word in rest:
        table.move(1, PlayStar()) if word == "." else table.say(1, word)
    table.wait_for("recall")
    return table


def answer(table, answers):
    """These seats answer the card that is asked, and the others pass."""
    step = table.state.step
    for seat, text in answers.items():
        table.move(seat, Recall(text))
    if table.state.step == step:
        table.all_pass()


def words(table):
    return [played.word or played.card for played in table.public.story]


def vote(table, against=()):
    for seat in table.waiting_for:
        table.move(seat, CastVote(stands=seat not in against))


def wes(seats=3, level=2, **options):
    """The countdowns are running over the printed example's cards, and seat 0 keeps the time."""
    return wes_table(CARDS, *[level] * seats, **options)


def bid(table, seat, name, amount, taps=None):
    """Only this seat has a name. It bids, and is called."""
    table.think({seat: name}, taps and {seat: taps})
    if seat not in table.waiting_for:
        table.all_pass()
    table.move(seat, PlaceBid(amount))
    if table.phase == "finishing":
        table.all_pass()


def name_under_vote(seats=4):
    """Seat 1 has bid 3 for a name that is not on the list."""
    table = wes(seats)
    bid(table, 1, UNLISTED, 3)
    table.move(1, Explain("music"))
    return table


def layout(table):
    """Each position's card followed by its bonus cards, or "" for a gap."""
    return [slot.card + "".join(slot.bonus) if slot else "" for slot in table.public.slots]


def won(table, seat):
    return "".join(table.state.won[seat])
