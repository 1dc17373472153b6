"""Telling the story back, card by card."""

from games.rules.cards import STAR
from games.rules.entry import ERASED, Events, Wording
from games.rules.events import DealEnded
from games.rules.game import Phase, Step, Turn
from games.rules.moves import Pass
from games.rules.refusals import Refusal
from games.rules.state import leftward
from games.rules.story.decoys import DECOYS
from games.rules.story.events import CardAsked, CardTurned, Recalled, TellerChosen, TurnEnded
from games.rules.story.moves import Recall
from games.rules.story.state import Played, Story
from games.rules.story.writing import fewest_cards
from games.rules.text import as_word, plain
from games.rules.verdicts import RecallQuestion, WordQuestion

PERIOD = "."
NAMES_OF_A_STAR = (PERIOD, "period", "star")
PERIOD_AS_DECOY = 0.2  # or a period among the three choices would always be right


class Reading(Phase[Story]):
    """A moment to read the last word."""

    def deadline(self, story: Story) -> int | None:
        return story.clock_from + story.timings.read

    def time_up(self, story: Story, turn: Turn) -> Events:
        yield from _ask_next_card(story, turn)

    def follow(self, story: Story, turn: Turn) -> Events:
        yield from _replace_absent_teller(story)


class Recalling(Step[Story]):
    def duration(self, story: Story) -> int:
        return story.timings.recall

    def follow(self, story: Story, turn: Turn) -> Events:
        yield from _replace_absent_teller(story)
        if not _can_be_asked(story.pile[story.turned]):
            yield from _ask_next_card(story, turn)
        else:
            yield from super().follow(story, turn)

    def close(self, story: Story, turn: Turn) -> Events:
        assert story.teller is not None
        seq = story.pile[story.turned].seq
        right = [seat for seat, given in story.answers.items() if seq in given and given[seq].result == "right"]
        yield CardTurned(leftward(right, story.teller)[0] if right else None)
        yield from _ask_next_card(story, turn)


RECALLING = Recalling()


def recall(story: Story, move: Recall, turn: Turn) -> Events:
    asked = _asked_of(story, turn.seat)
    answer = PERIOD if move.text.strip() == PERIOD else as_word(move.text.strip().removesuffix(PERIOD))
    if asked.card == STAR:
        right = plain(answer) in NAMES_OF_A_STAR
    else:
        right = answer != PERIOD and turn.ask(RecallQuestion(answer, asked.word)).right
    yield Wording(answer)
    yield Recalled(turn.seat, asked.seq, "right" if right else "wrong", story.cue_for(turn.seat))


def pass_up(story: Story, move: Pass, turn: Turn) -> Events:
    """Pass on the card that is asked or, when taking turns, on one's turn."""
    if story.phase != "writing":
        asked = _asked_of(story, turn.seat)
        yield Recalled(turn.seat, asked.seq, "passed", story.cue_for(turn.seat))
    elif story.turn == turn.seat and not story.floor:
        yield TurnEnded(turn.seat)
    else:
        raise Refusal("not_your_turn")


def _asked_of(story: Story, seat: int) -> Played:
    story.expect("recall")
    RECALLING.expect(story, seat)
    return story.pile[story.turned]


def _can_be_asked(played: Played) -> bool:
    return played.card == STAR or (played.is_word and played.word != ERASED)


def _ask_next_card(story: Story, turn: Turn) -> Events:
    for played in story.pile[story.turned :]:
        if _can_be_asked(played):
            yield _ask(story, played, turn)
            return
        yield CardTurned(story.teller)
    yield DealEnded(cards_won=any(played.winner is not None for played in story.pile))


def _ask(story: Story, played: Played, turn: Turn) -> CardAsked:
    if all(terms.cue != "choices" for terms in story.directions.seats):
        return CardAsked(played.seq)
    others = [decoy for decoy in DECOYS if decoy != plain(played.word)]
    unblocked = (decoy for decoy in turn.random.sample(others, len(others)) if _is_playable(decoy, turn))
    decoys = [next(unblocked, PERIOD), next(unblocked, PERIOD)]
    if played.card != STAR and turn.random.random() < PERIOD_AS_DECOY and _follows_a_word(story, played):
        decoys[turn.random.randrange(2)] = PERIOD
    return CardAsked(played.seq, tuple(decoys), right_choice=turn.random.randrange(3))


def _follows_a_word(story: Story, played: Played) -> bool:
    """Only then could it be a star."""
    asked = [earlier for earlier in story.pile if earlier.seq < played.seq and _can_be_asked(earlier)]
    return bool(asked) and asked[-1].card != STAR


def _is_playable(word: str, turn: Turn) -> bool:
    return turn.ask(WordQuestion(word)).kind == "known"


def _replace_absent_teller(story: Story) -> Events:
    if story.teller not in story.active:
        yield TellerChosen(fewest_cards(story))
