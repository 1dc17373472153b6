"""Rewrites everything that one viewer must not know, so that a snapshot which changes has leaked."""

from msgspec.structs import replace

from games.rules.state import Notice
from games.rules.story import state as story
from games.rules.wes_x_can import state as wes

TEACHER = None


def rewrite_secrets(state, viewer, random):
    others = [seat for seat in state.seats if seat != viewer]
    state.draw_pile = ["?"] * len(state.draw_pile)
    if state.vote:
        state.vote.against = set(random.sample(others, 1))
    if viewer is not TEACHER:
        _rewrite_what_the_teacher_knows(state, viewer, others, random)
    (_rewrite_story if isinstance(state, story.Story) else _rewrite_wes_x_can)(state, viewer, others)


def _rewrite_what_the_teacher_knows(state, viewer, others, random):
    state.notices = [Notice(1, "flag", others[0], "secret", 1)]
    terms = list(state.directions.seats)
    for seat in others:
        terms[seat] = replace(terms[seat], cue=random.choice([None, "letter", "choices"]), pace=random.randint(1, 10))
    state.directions = replace(state.directions, seats=tuple(terms))
    if state.phase in ("recall", "vote"):
        state.done ^= set(others)


def _rewrite_story(state, viewer, others):
    for seat in state.hands.keys() & others:
        state.hands[seat] = ["?"] * len(state.hands[seat])
        state.ideas[seat] = {"?": [[story.Idea("secret", "secret")]]}
        state.answers[seat] = {played.seq: story.Answer("secret", "wrong") for played in state.pile}
    if state.floor and state.floor.seat != viewer:
        state.floor = story.Floor(state.floor.seat, "?", story.Returned("unknown", "secret", ("secret",), "secret"))
    if state.phase == "recall":
        _rewrite_unturned_cards(state, viewer)


def _rewrite_unturned_cards(state, viewer):
    state.ideas = {seat: {"?": [[story.Idea("secret", "secret")]]} for seat in state.ideas}
    cue = None if viewer is TEACHER else state.directions.seats[viewer].cue
    asked, *later = state.pile[state.turned :]
    for played in later:
        played.card, played.word = "?", "secret"
    if cue is None:
        asked.card = "?"
    if cue != "choices":
        asked.word, state.choices, state.right_choice = "secret", ("secret", "secret"), 1
    unturned = {played.seq for played in (asked, *later)}
    state.notices = [replace(note, text="secret") if note.about in unturned else note for note in state.notices]
    if given := state.answers.get(viewer, {}).get(asked.seq):
        state.answers[viewer][asked.seq] = replace(given, result="wrong" if given.result == "right" else "right")


def _rewrite_wes_x_can(state, viewer, others):
    state.bonus_pile[1:] = ["?"] * len(state.bonus_pile[1:])
    for seat in state.players.keys() & others:
        player = state.players[seat]
        if viewer is not TEACHER:  # who may bid, and so is waited for, shows on the console
            player.name = None if player.name else wes.Name(1, "secret", "secret", "secret", True, False)
            player.stance = "ready" if player.stance == "passed" else "passed"
            player.level = 3 - player.level
        elif player.name:
            player.name = wes.Name(1, "secret", "secret", "secret", True, False)
        player.returned, player.taps = wes.Returned("repeat", "secret"), (0, 1)
        player.score = wes.Score(seat, 1, "?", 99, 99, True)
