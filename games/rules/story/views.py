"""What the table sees of a Story game, and what each seat sees besides."""

from msgspec import Struct

from games.rules.cards import STAR, Card
from games.rules.finale import IsBlocked
from games.rules.story.floor import opens_at
from games.rules.story.ideas import may_ask_again
from games.rules.story.objections import open_to_objection
from games.rules.story.other_cards import firecracker_opens_at, why_not_draw
from games.rules.story.recall import PERIOD
from games.rules.story.state import Answer, Idea, Played, Returned, Story
from games.rules.terms import Order


class StoryView(Struct, tag="story"):
    order: Order
    story: list[Played]  # in recall, only the cards already turned
    length: int
    turned: int
    opening: Card | None
    hand_sizes: list[int]
    draw_pile: int
    writer: int | None
    turn: int | None
    teller: int | None


class IdeasView(Struct):
    offered: list[Idea]  # the latest
    more: bool


class WriterView(Struct, tag="writing"):
    hand: str
    card: Card | None  # set while this seat holds the floor
    returned: Returned | None
    opens_at: int | None
    firecracker_opens_at: int
    can_star: bool
    can_draw: bool
    can_object: int | None  # the word's seq
    ideas: dict[Card, IdeasView] | None = None  # those asked for in this hand; None while none can be


class RecallerView(Struct, tag="recall"):
    answers: dict[int, Answer]  # one's own, for the cards already turned
    given: str | None  # one's answer to the card in question; empty for a pass
    letter: Card | None
    choices: list[str] | None


def public_view(story: Story) -> StoryView:
    return StoryView(
        order=story.setup.order,
        story=story.visible(),
        length=len(story.pile),
        turned=story.turned,
        opening=story.opening,
        hand_sizes=[len(story.hands.get(seat, ())) for seat in story.seats],
        draw_pile=len(story.draw_pile),
        writer=story.floor.seat if story.floor and story.dealing else None,
        turn=story.turn if story.dealing else None,
        teller=story.teller,
    )


def private_view(story: Story, seat: int, is_blocked: IsBlocked) -> WriterView | RecallerView | None:
    if seat not in story.hands:
        return None
    if story.phase in ("writing", "reading", "vote"):
        return _writer_view(story, seat, is_blocked)
    return _recaller_view(story, seat)


def _writer_view(story: Story, seat: int, is_blocked: IsBlocked) -> WriterView:
    floor = story.floor if story.floor and story.floor.seat == seat else None
    writing = story.phase == "writing"
    objectable = open_to_objection(story, seat)
    return WriterView(
        hand="".join(story.hands[seat]),
        card=floor.card if floor else None,
        returned=floor.returned if floor else None,
        opens_at=opens_at(story, seat) if writing else None,
        firecracker_opens_at=firecracker_opens_at(story),
        can_star=story.sentence_has_words(),
        can_draw=writing and not why_not_draw(story, seat),
        can_object=objectable.seq if objectable else None,
        ideas=_ideas(story, seat, is_blocked) if writing and story.directions.seats[seat].idea_age else None,
    )


def _ideas(story: Story, seat: int, is_blocked: IsBlocked) -> dict[Card, IdeasView]:
    """If the list has run out, as it soon does for X, the ideas before stay."""
    return {
        card: IdeasView(
            offered=[idea for idea in next(filter(None, reversed(asked)), []) if not is_blocked(idea.word)],
            more=bool(asked[-1]) and may_ask_again(story, seat, card),
        )
        for card, asked in story.ideas[seat].items()
    }


def _recaller_view(story: Story, seat: int) -> RecallerView:
    answers = story.answers[seat]
    if story.phase != "recall":
        return RecallerView(answers, given=None, letter=None, choices=None)
    asked = story.pile[story.turned]
    given = answers.get(asked.seq)
    cue = story.cue_for(seat)
    return RecallerView(
        # Whether an answer is right waits for the card's turning, or a neighbor could copy it.
        answers={seq: answer for seq, answer in answers.items() if seq != asked.seq} if given else answers,
        given=given.typed if given else None,
        letter=asked.card if cue == "letter" else None,
        choices=_choices(story, asked) if cue == "choices" else None,
    )


def _choices(story: Story, asked: Played) -> list[str]:
    choices = list(story.choices)
    choices.insert(story.right_choice, PERIOD if asked.card == STAR else asked.word.lower())
    return choices
