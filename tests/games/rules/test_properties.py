"""What holds of every game, however it is played. `RULES_EXAMPLES=500` looks much harder."""

import os
import pickle
from collections import Counter
from functools import cache, reduce
from itertools import chain
from operator import or_
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from msgspec import json
from msgspec.structs import replace

from games.rules import engine, snapshots
from games.rules.cards import DECK
from games.rules.entry import NO_WORDING, Entry, Wording
from games.rules.moves import Skip
from games.rules.registry import GAMES
from games.rules.story.state import Story
from tests.games.rules.hidden_state import TEACHER, rewrite_secrets
from tests.games.rules.random_play import KNOWN, NAMES, SPELLED_OUT, random_plays

ATTEMPTS = 400
MOST_MOVES_IN_A_GAME = 20_000
MOST_TIME_OUTS_TO_AN_END = 400

QUICK = settings(
    max_examples=int(os.environ.get("RULES_EXAMPLES", "15")),
    derandomize=True,
    deadline=None,
    phases=[Phase.generate],  # a smaller seed is no simpler a game
    suppress_health_check=list(HealthCheck),
)


def for_any_play(test):
    @pytest.mark.parametrize("slug", GAMES)
    @QUICK
    @seed(test.__name__)  # each property meets other games
    @given(data=st.data())
    def run(slug, data):
        test(data.draw(random_plays(GAMES[slug])))

    return run


def copy_of(state):
    return pickle.loads(pickle.dumps(state))


def snapshot(game, state, viewer):
    if viewer is TEACHER:
        return json.encode(snapshots.teacher_view(game, state))
    return json.encode([snapshots.table_view(game, state), *snapshots.seat_views(game, state, [viewer])])


def places(state):
    """The cards in each place where cards can be."""
    if isinstance(state, Story):
        in_play = [*state.hands.values(), [played.card for played in state.pile[state.turned :]], state.opening or ""]
    else:
        in_play = [state.bonus_pile, *([slot.card, *slot.bonus] for slot in state.slots if slot)]
    return [list(cards) for cards in (state.draw_pile, *state.won.values(), *in_play)]


def can_play_or_draw(table, seat):
    own = table.own(seat)
    has_a_card = table.public.opening or own.hand.strip("*") or (own.hand and own.can_star)
    return own.can_draw or (own.opens_at is not None and has_a_card)


@cache
def events_decoder(slug):
    return json.Decoder(list[reduce(or_, GAMES[slug].events)])


def stored(game, entry):
    """The entry as it comes back from the log."""
    events = events_decoder(game.slug).decode(json.encode(entry.events))
    return Entry(entry.seq, entry.at, entry.seat, events, json.decode(json.encode(entry.wording), type=Wording))


@for_any_play
def test_every_card_is_in_exactly_one_place_at_all_times(play):
    state, deck = play.table.state, Counter(DECK)
    for _ in play.entries(ATTEMPTS):
        cards = Counter(chain.from_iterable(places(state)))
        assert cards == deck or (not cards and state.deal_in_game == 0)


@for_any_play
def test_a_game_that_is_played_ends(play):
    table = play.table
    table.direct(bell=None, session=2)
    for _ in range(MOST_MOVES_IN_A_GAME):
        if table.phase == "over":
            break
        play.attempt(trouble=False)
    assert table.view.finale.reason in ("cards", "stalled")


@for_any_play
def test_a_game_ends_when_everyone_stops_playing(play):
    """Without a clock the teacher skips, and each time-out or skip must be accepted."""
    table = play.table
    list(play.entries(play.random.randrange(ATTEMPTS)))
    table.direct(session=table.state.directions.session + 1, paused=False)
    if table.view.frozen and table.state.directions.bell is None:
        table.direct(bell=table.after(60))
    for _ in range(MOST_TIME_OUTS_TO_AN_END):
        if table.phase == "over":
            break
        table.host(Skip(table.state.step)) if table.deadline is None else table.time_up()
    assert table.view.finale


@for_any_play
def test_a_table_without_a_deadline_always_has_somebody_who_can_move(play):
    table = play.table
    for _ in play.entries(ATTEMPTS):
        if table.view.frozen or table.phase == "over" or table.game.phases[table.phase].deadline(table.state):
            continue
        assert set(table.waiting_for) <= set(table.state.present)
        assert table.waiting_for or any(can_play_or_draw(table, seat) for seat in table.state.active)


@for_any_play
def test_no_deadline_passes_without_progress(play):
    table = play.table
    for _ in play.entries(ATTEMPTS // 2):
        if table.deadline is not None and play.random.random() < 0.2:
            before = table.state.step, table.deadline, table.waiting_for
            table.time_up()
            assert (table.state.step, table.deadline, table.waiting_for) != before


@for_any_play
def test_a_move_is_either_logged_or_refused_without_changing_anything(play):
    """Any exception but a `Refusal` fails this test, as it does the others."""
    state = play.table.state
    for _ in range(ATTEMPTS):
        before = copy_of(state)
        if play.attempt():
            assert state.seq == before.seq + 1
        else:
            assert state == before


@for_any_play
def test_no_snapshot_depends_on_what_its_viewer_must_not_know(play):
    game, state, random = play.table.game, play.table.state, Random(0)
    for _ in play.entries(ATTEMPTS):
        viewer, other_world = random.choice([TEACHER, *state.seats]), copy_of(state)
        rewrite_secrets(other_world, viewer, random)
        assert snapshot(game, other_world, viewer) == snapshot(game, state, viewer)


@for_any_play
def test_a_private_entry_changes_no_other_seats_snapshot(play):
    game, state = play.table.game, play.table.state
    before = copy_of(state)
    for entry in play.entries(ATTEMPTS):
        if entry.private:
            for seat in set(state.seats) - {entry.seat}:
                assert snapshot(game, state, seat) == snapshot(game, before, seat)
        engine.fold(before, entry)


@for_any_play
def test_the_stored_log_replays_to_the_same_state(play):
    game, state = play.table.game, play.table.state
    replayed = engine.replay(game, [stored(game, entry) for entry in play.table.log])
    for entry in play.entries(ATTEMPTS):
        engine.fold(replayed, stored(game, entry))
        assert replayed == state


@for_any_play
def test_no_typed_text_is_in_any_event(play):
    typed = {text.lower() for text in (*KNOWN.values(), *NAMES, *SPELLED_OUT.values(), "walnut") if len(text) > 3}
    events = json.encode([entry.events for entry in play.entries(ATTEMPTS)]).decode().lower()
    assert [text for text in typed if text in events] == []


@for_any_play
def test_a_log_without_its_wording_replays_to_the_same_cards_and_scores(play):
    game, state = play.table.game, play.table.state
    erased = engine.replay(game, play.table.log)
    for entry in play.entries(ATTEMPTS):
        engine.fold(erased, replace(entry, wording=NO_WORDING))
        assert (places(erased), erased.phase, erased.step) == (places(state), state.phase, state.step)
        assert snapshots.teacher_view(game, erased).scores == play.table.teacher.scores


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_random_play_reaches_every_kind_of_event(game):
    """Otherwise the tests above would prove less than they say."""
    seen = set()

    @settings(QUICK, max_examples=50)
    @given(random_plays(game))
    def look(play):
        list(play.entries(ATTEMPTS))
        seen.update(type(event) for entry in play.table.log for event in entry.events)

    look()
    assert set(game.events) - seen == set()
