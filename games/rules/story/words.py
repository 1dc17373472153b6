"""Playing a word, with spelling kept private."""

from games.rules.entry import Events, Wording
from games.rules.game import Turn
from games.rules.moderation import disguised
from games.rules.refusals import Refusal
from games.rules.story.events import Prompted, WordPlayed, WordReturned
from games.rules.story.floor import held_floor
from games.rules.story.moves import KeepMine, PlayWord
from games.rules.story.state import Floor, ReturnReason, Story
from games.rules.text import as_word, plain
from games.rules.verdicts import WordQuestion, WordVerdict

ONE_LETTER_WORDS = ("a", "i")
CARDS_THAT_CAN_SPELL_TOGETHER = 8


def last_words(story: Story) -> tuple[str, ...]:
    return tuple(played.word for played in story.pile[-CARDS_THAT_CAN_SPELL_TOGETHER:] if played.word)


def play_word(story: Story, move: PlayWord, turn: Turn) -> Events:
    floor = held_floor(story, turn.seat)
    try:
        word = as_word(move.text)
    except Refusal as refusal:
        yield disguised(move.text, refusal, turn)
        yield WordReturned(turn.seat, floor.card, "unsuitable", fresh_clock=False)
        return
    letters = plain(word)
    if letters[0] != floor.card.lower():
        raise Refusal("wrong_letter")
    if len(word) == 1 and letters not in ONE_LETTER_WORDS:
        raise Refusal("not_a_word")

    verdict = turn.ask(_question(story, floor, word))
    if verdict.kind == "known":
        offered = floor.returned is not None and letters in map(plain, floor.returned.offers)
        yield Wording(word, target=verdict.target)
        yield WordPlayed(turn.seat, floor.card, "chosen" if offered else "typed", _prompted(verdict))
    else:
        yield from _give_back(floor, word, verdict, verdict.kind)


def keep_mine(story: Story, move: KeepMine, turn: Turn) -> Events:
    floor = held_floor(story, turn.seat)
    if floor.returned is None or floor.returned.reason != "unknown":
        raise Refusal("not_now")
    word = floor.returned.typed
    verdict = turn.ask(_question(story, floor, word))  # the teacher may have blocked it meanwhile
    if verdict.kind == "unsuitable":
        yield from _give_back(floor, word, verdict, verdict.kind)
    else:
        yield Wording(word)
        yield WordPlayed(turn.seat, floor.card, "kept", _prompted(verdict))


def _question(story: Story, floor: Floor, word: str) -> WordQuestion:
    return WordQuestion(word, last_words(story), story.ideas_seen(floor.seat, floor.card))


def _give_back(floor: Floor, word: str, verdict: WordVerdict, reason: ReturnReason) -> Events:
    fresh_clock = reason == "unknown" and not floor.had_fresh_clock
    yield Wording(word, verdict.offers, verdict.likelier)
    yield WordReturned(floor.seat, floor.card, reason, fresh_clock, _prompted(verdict))


def _prompted(verdict: WordVerdict) -> Prompted:
    return "target" if verdict.target else "idea" if verdict.is_idea else ""
