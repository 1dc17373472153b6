"""How each measure is named, explained and shown. What counts toward it is decided in `classrooms.analytics`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from classrooms.analytics.story.evidence import LONGEST_MIDDLING_STORY, LONGEST_SHORT_STORY, pattern_key
from classrooms.reports.trends import FALSE_ALARMS, FALSE_RISES_IN_WORDS
from games.lexicon.patterns import Pattern
from games.rules.wes_x_can.state import MIDDLE, WITH_EXTRAS

Source = Literal["words", "recalls", "names"]


@dataclass(frozen=True, slots=True)
class Measure:
    key: str
    title: str
    source: Source
    noun: str  # what one chance is
    about: str
    enough: int = 10  # the fewest chances that give a figure
    recent: int = 60  # the latest figure goes back, by whole sessions, until it has this many
    most: int = 1  # what one chance can be worth; above 1, the figure is an average and not a share
    counts_misses: bool = False  # so that less is better
    false_rises: float = FALSE_ALARMS  # of its trend
    # Findings, with {value} and {basis}, or {who}, {whose} and {then}, to fill in
    lately: str = ""
    rising: str = ""
    falling: str = ""

    def show(self, share: float) -> str:
        return f"{share * self.most:.1f}" if self.most > 1 else f"{share:.0%}"


FIRST_TRY = Measure(
    "first_try",
    "Dictionary words, first try",
    "words",
    "word",
    "First attempts that the dictionary knows, leaving out names, invented words and prompted words. "
    "It is not spelling accuracy: “form” for “from” passes.",
    false_rises=FALSE_RISES_IN_WORDS,
    lately="Lately, {basis} were dictionary words on the first try.",
    rising="More of {whose} words are dictionary words on the first try than in {then}.",
    falling="Fewer of {whose} words are dictionary words on the first try than in {then}.",
)
LESS_COMMON = Measure(
    "less_common",
    "Less common words",
    "words",
    "content word",
    "Nouns, verbs, adjectives and adverbs that children usually learn at 8 or later, leaving out names, prompted words "
    "and X, Q and Z cards. The ages are an AI model’s estimates, not research norms, "
    "and it shows the words that a child chose, not all that the child knows.",
    false_rises=FALSE_RISES_IN_WORDS,
    lately="Lately, {basis} went beyond everyday words.",
    rising="More of {whose} words go beyond everyday ones than in {then}.",
    falling="Fewer of {whose} words go beyond everyday ones than in {then}.",
)
PLAYED = Measure(
    "played",
    "Words played",
    "words",
    "word",
    "Words that reached the table, beside an even share of those played while the child was there. "
    "It reflects the cards dealt and typing speed, and cannot tell effort or skill.",
)
PROMPTED = Measure(
    "prompted",
    "Prompted words",
    "words",
    "word",
    "Words that the screen had offered, as your target words or as ideas, in any form, of all the words played. "
    "They can be copied, so they cannot tell what a child knows, and are left out of spelling and vocabulary.",
)
BANDS = [
    replace(
        LESS_COMMON,
        key=f"band_{band}",
        false_rises=FALSE_ALARMS,
        title=title,
        about="Content words, sorted by the age at which children usually learn them. "
        "The ages are an AI model’s estimates, and describe the words, not the child.",
    )
    for band, title in (
        ("everyday", "Everyday (learned by 7)"),
        ("less_common", "Less common (8 to 10)"),
        ("rare", "Rare (11 or later)"),
    )
]
PATTERNS = {
    pattern: Measure(
        pattern_key(pattern),
        pattern.label[0].upper() + pattern.label[1:],
        "words",
        "chance",
        "First tries that missed this pattern, out of the words that gave a chance at it. A misspelling counts only "
        "once the child or you have confirmed the intended word, and children can avoid words they cannot spell.",
        enough=3,
        counts_misses=True,
    )
    for pattern in Pattern
}

RECALL = Measure(
    "recall",
    "Story recall",
    "recalls",
    "card",
    "Other players’ words recalled with no cue, of those answered or passed; stars and time-outs are left out. "
    "Longer stories are harder, and it is not a test of working memory.",
    recent=120,
    lately="Lately, other players’ words were recalled on {basis}.",
    rising="Lately {who} recalls more of a story than in {then}.",
    falling="Lately {who} recalls less of a story than in {then}.",
)
CUED_RECALLS = [
    replace(
        RECALL,
        key=f"recall_{cue}",
        title=f"Story recall, with {words}",
        about=f"Other players’ words recalled with {words}, of those answered or passed. "
        "A cue makes recall easier, so this cannot tell how much a child recalls without one.",
        lately=f"Lately, with {words}, other players’ words were recalled on {{basis}}.",
        rising=f"With {words}, {{who}} recalls more of a story than in {{then}}.",
        falling=f"With {words}, {{who}} recalls less of a story than in {{then}}.",
    )
    for cue, words in (("letter", "the letter shown"), ("choices", "three choices"))
]
RECALL_SPLITS = [
    replace(
        RECALL,
        key="recall_own",
        title="Own words",
        about="The child’s own words, recalled with no cue. "
        "They are easier than other players’ words, so they cannot tell how well the child followed the story.",
    ),
    *(
        replace(RECALL, key=f"recall_{key}", title=title)
        for key, title in {
            "content": "Content words",
            "function": "Function words",
            "start": "Start of the story",
            "middle": "Middle of the story",
            "end": "End of the story",
            "short": f"Stories of 1–{LONGEST_SHORT_STORY} words",
            "middling": f"Stories of {LONGEST_SHORT_STORY + 1}–{LONGEST_MIDDLING_STORY} words",
            "long": f"Stories over {LONGEST_MIDDLING_STORY} words",
        }.items()
    ),
]


def _name_measures(level: int, cards: int) -> Iterator[Measure]:
    yield Measure(
        f"letters_{level}",
        "Letters in a name",
        "names",
        "name",
        f"How many of the {cards} cards each round’s name used, leaving out names that were ruled out. "
        "It reflects whom a child has heard of, not vocabulary, so the two are never mixed.",
        enough=5,
        recent=20,
        most=cards,
        lately="Lately, a name has used {value} of the cards on average ({basis}).",
        rising="Lately {who} finds more letters in a name than in {then}.",
        falling="Lately {who} finds fewer letters in a name than in {then}.",
    )
    for key, title, noun, about in (
        (
            "rounds",
            "Rounds with a name",
            "round",
            "Rounds that ended with a name that nobody ruled out, bid or not. "
            "It reflects whom a child has heard of, not vocabulary.",
        ),
        (
            "counting",
            "Counted right",
            "name",
            "Names whose tapped cards were exactly the cards that they use. "
            "It cannot tell a missed letter from a hurried tap.",
        ),
        (
            "bids",
            "Bids accepted",
            "called bid",
            "Bids that were called and won, leaving out those that were outbid. "
            "It cannot tell a bluff from a miscount.",
        ),
        (
            "as_listed",
            "Spelled as listed",
            "listed name",
            "Listed names typed the way that the list spells them. "
            "Names often break spelling rules, so it cannot tell how a child spells words.",
        ),
    ):
        yield Measure(f"{key}_{level}", title, "names", noun, about, enough=5, recent=20)


NAMES_BY_LEVEL = {1: list(_name_measures(1, WITH_EXTRAS)), 2: list(_name_measures(2, MIDDLE))}
LETTERS = [
    replace(measures[0], title=f"Letters in a name, level {level}") for level, measures in NAMES_BY_LEVEL.items()
]

MEASURES = {
    measure.key: measure
    for measure in (
        *(FIRST_TRY, LESS_COMMON, PLAYED, PROMPTED, *BANDS, RECALL, *CUED_RECALLS, *RECALL_SPLITS),
        *(*NAMES_BY_LEVEL[1], *NAMES_BY_LEVEL[2], *LETTERS, *PATTERNS.values()),
    )
}
