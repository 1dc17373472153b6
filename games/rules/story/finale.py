"""The game's longest stories, and what each player gave to them."""

from collections.abc import Iterable, Iterator
from itertools import chain

from games.rules.cards import FIRECRACKER, STAR, is_letter
from games.rules.entry import ERASED
from games.rules.finale import (
    MOST_HIGHLIGHTS,
    RARE_LETTERS,
    Celebration,
    Feat,
    Honor,
    HonorKind,
    Tale,
    Word,
    honorees,
    share_out,
)
from games.rules.story.state import Played, Story, Told

LONG_WORD = 7
BEST_FIRST: list[HonorKind] = [
    "rare_word", "long_word", "opening", "remembered", "ending", "firecracker", "word", "star"
]  # fmt: skip


def celebrate(story: Story) -> Celebration:
    hands = [(told, _fit_sentences(story, told)) for told in _hands(story)]
    honors = [honor for told, sentences in hands for honor in _honors(story, told, chain.from_iterable(sentences))]
    honors.sort(key=lambda honor: (BEST_FIRST.index(honor.kind), -len(honor.text)))
    longest = sorted((sentences for _, sentences in hands if sentences), key=lambda each: -sum(map(len, each)))
    return Celebration(
        [_tale(sentences) for sentences in longest[:MOST_HIGHLIGHTS]], share_out(honorees(story), honors)
    )


def feats(story: Story, seat: int) -> list[Feat]:
    words = remembered = 0
    for told in _hands(story):
        standing = [played for played in told.pile if played.is_word and played.seq not in story.withheld]
        answers = told.answers.get(seat, {})
        words += sum(played.seat == seat for played in standing)
        remembered += sum(played.seq in answers and answers[played.seq].result == "right" for played in standing)
    return [feat for feat in (Feat("words", words), Feat("remembered", remembered)) if feat.count]


def _hands(story: Story) -> list[Told]:
    return [*story.earlier, story.as_told()]


def _fit_sentences(story: Story, told: Told) -> list[list[Played]]:
    """A sentence goes with any word that is withheld or erased, since the rest may say the same thing."""
    if told.deal in story.withheld_deals:
        return []
    sentences: list[list[Played]] = [[]]
    for played in told.pile:
        if played.card == STAR:
            sentences.append([])
        elif is_letter(played.card):
            sentences[-1].append(played)
    whole = [each for each in sentences if each and all(one.word not in ("", ERASED) for one in each)]
    return [each for each in whole if all(one.seq not in story.withheld for one in each)]


def _tale(sentences: list[list[Played]]) -> Tale:
    return Tale([[Word(played.seat, played.word) for played in sentence] for sentence in sentences])


def _honors(story: Story, told: Told, words: Iterable[Played]) -> Iterator[Honor]:
    for played in told.pile:
        if not is_letter(played.card):
            yield Honor(played.seat, "firecracker" if played.card == FIRECRACKER else "star")
    last = next((played for played in reversed(told.pile) if played.is_word), None)
    for played in words:
        if played.seq in story.unchecked:  # it may be misspelled, so it is not held up
            continue
        kinds: dict[HonorKind, bool] = {
            "rare_word": played.card in RARE_LETTERS,
            "long_word": len(played.word) >= LONG_WORD,
            "opening": played is told.pile[0],
            "ending": played is last,
            "word": True,
        }
        yield from (Honor(played.seat, kind, played.word) for kind, fits in kinds.items() if fits)
        if played.winner is not None and played.winner != played.seat:
            yield Honor(played.winner, "remembered", played.word)
