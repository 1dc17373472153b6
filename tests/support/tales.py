"""Five-word sentences that make sense whatever cards are dealt, such as "Brave otters found hidden maps"."""

_ADJECTIVES = (
    "ancient brave curious daring enormous friendly golden hungry icy jolly kind lucky mighty nervous odd purple quiet "
    "rusty sleepy tiny unusual valuable wild young zany"
)
_HEROES = (
    "astronauts bears captains dolphins explorers frogs goats horses iguanas jaguars kittens lions monkeys nurses "
    "otters pirates queens robots sailors turtles unicorns villagers whales yaks zebras"
)
_VERBS = (
    "admired built carried discovered explored found guarded hid imagined juggled kept loved moved noticed opened "
    "painted questioned rescued spotted took uncovered visited wanted yanked zapped"
)
_THINGS = (
    "anchors boats caves diamonds eggs forests gardens huts islands jewels keys lanterns maps nests oysters pearls "
    "quilts rafts shells treasures umbrellas volcanoes waterfalls yachts zoos"
)

# For each place in the sentence, a word for each letter.
SENTENCE = [
    {"X": "xylophone"} | {word[0].upper(): word for word in words.split()}
    for words in (_ADJECTIVES, _HEROES, _VERBS, _ADJECTIVES, _THINGS)
]
