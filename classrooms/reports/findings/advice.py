"""What to say and do about each kind of finding, other than a spelling pattern. Model-written."""

from django.utils.translation import gettext_noop as _

from classrooms.reports.findings.finding import Advice

_FIRST_TRIES = _("Since %(since)s, typed a dictionary word on the first try %(total)s of %(chances)s times.")
_LESS_COMMON = _(
    "Since %(since)s, chose a less common word for %(total)s of %(chances)s describing, naming and action words."
)
_RECALLED = _("Since %(since)s, recalled %(total)s of %(chances)s words that other players added to a story.")
_COUNTED = _("Since %(since)s, counted a name’s letter cards correctly %(total)s of %(chances)s times.")
_NAMED = _("Since %(since)s, thought of a name in %(total)s of %(chances)s rounds.")

FELL = _("The figure for “%(topic)s” went from %(before)s at first to %(value)s since %(since)s.")
RECALLED_WITH_A_CUE = _("Since %(since)s, with a hint, recalled %(total)s of %(chances)s words that others added.")

FIRST_TRY_NEED = Advice(
    "first_try",
    _("Spelling on the first try"),
    _FIRST_TRIES,
    "Read the missed words together, and ask which part of each was hard. Teach a routine for before pressing Enter: "
    "say the word, spell it a syllable at a time, read it back.",
    _("Pick three practice words. Look at one, say it, cover it, write it, then check it together."),
)
LESS_COMMON_NEED = Advice(
    "less_common",
    _("Reaching past everyday words"),
    _LESS_COMMON,
    "Take an everyday word from the child’s own story, and line up stronger choices: big, huge, enormous. "
    "Use them aloud first, then set them as target words. Say that a bold word is worth a misspelling.",
    _("Choose one interesting word from a book or a show. See who can use it most often before bedtime."),
    ("enormous", "drowsy", "scramble", "murmur", "gloomy"),
)
RECALL_NEED = Advice(
    "recall",
    _("Remembering a story"),
    _RECALLED,
    "Have the table read the sentence aloud after each new word. Model picturing it as one scene, "
    "then retelling it by who, did what, and where.",
    _("Read a few sentences aloud. Ask your child to picture them, then tell them back to you."),
)
_PART = {
    "start": (
        _("Remembering how a story starts"),
        _("Since %(since)s, recalled %(value)s of words at the start of a story, and %(elsewhere)s elsewhere."),
        "After each star, have the child reread from the very first word, and say who the story began with.",
        _("After a story, ask how it began and who was there. Turn back to the first page to check."),
    ),
    "middle": (
        _("Remembering the middle of a story"),
        _("Since %(since)s, recalled %(value)s of words in the middle of a story, and %(elsewhere)s elsewhere."),
        "Retell one of the table’s stories across three fingers or three quick sketches: first, then, last. "
        "Stay on the middle, and ask how it gets the story from its start to its end.",
        _("After a story or a show, tell the start and the end yourself. Ask your child what happened in between."),
    ),
    "end": (
        _("Remembering how a story ends"),
        _("Since %(since)s, recalled %(value)s of words at the end of a story, and %(elsewhere)s elsewhere."),
        "The last words are on the screen for the shortest time. Have the child whisper each new word with the two "
        "before it, especially when the hands are nearly empty.",
        _("After a story, close the book and ask for the last thing that happened. Open it to check."),
    ),
}
PART_NEEDS = {f"recall_{part}": Advice(f"recall_{part}", *said) for part, said in _PART.items()}
TURNS_NEED = Advice(
    "turns",
    _("Getting a turn"),
    _("Since %(since)s, played %(total)s words, where an even share of the turns would be %(even)s."),
    "This is about turns, and says nothing about reading or spelling. Set the order of play to “Take turns,” "
    "or seat the child with others who like time to think.",
    _("Make up a story together, taking turns to add one word each, with no hurry."),
)
COUNTING_NEED = Advice(
    "counting",
    _("Matching cards to a name"),
    _COUNTED,
    "Write a name out, and go card by card: find its letter in the name, cross the letter off, then tap the card. "
    "Do two together, and watch the child do a third.",
    _("Write six letters on scraps of paper. Take turns writing a name and counting how many of the letters it uses."),
)
NAMES_NEED = Advice(
    "rounds",
    _("Thinking of a name"),
    _NAMED,
    "This reflects whom a child has heard of, and not vocabulary. Before playing, list people together by kind: "
    "authors, athletes, singers, people from history. One matching letter is enough to start.",
    _("Pick a letter, and take turns naming well-known people whose names have it."),
)

FIRST_TRY_STRENGTH = Advice(
    "first_try",
    FIRST_TRY_NEED.title,
    _FIRST_TRIES,
    "Invite a risk: one word each story that the child is not sure how to spell.",
)
LESS_COMMON_STRENGTH = Advice(
    "less_common",
    _("Choosing interesting words"),
    _LESS_COMMON,
    "Ask the child to teach the table one of these words, and say why it beat the everyday one.",
)
RECALL_STRENGTH = Advice(
    "recall", RECALL_NEED.title, _RECALLED, "Ask how the child holds on to a story, and let the table try that way."
)
COUNTING_STRENGTH = Advice(
    "counting", COUNTING_NEED.title, _COUNTED, "Let the child show a partner how to check a name, card by card."
)
NAMES_STRENGTH = Advice("rounds", NAMES_NEED.title, _NAMED, "Ask for a second name each round, with one more card.")
TAKING_PART = Advice(
    "played",
    _("Building stories together"),
    _("Words added to shared stories since %(since)s: %(total)s."),
    "Read one of the stories aloud, and point out what the child’s word did for it.",
)

_SHOW = "Show the child an early session beside a recent one, and ask what changed."
FIRST_TRY_GROWTH = Advice(
    "first_try",
    FIRST_TRY_NEED.title,
    _("Dictionary words on the first try rose from %(before)s at first to %(value)s since %(since)s."),
    f"{_SHOW} Then invite longer words.",
)
LESS_COMMON_GROWTH = Advice(
    "less_common",
    LESS_COMMON_STRENGTH.title,
    _("Less common words rose from %(before)s at first to %(value)s since %(since)s."),
    f"{_SHOW} Ask for one of the new words in this week’s writing.",
)
RECALL_GROWTH = Advice(
    "recall",
    RECALL_NEED.title,
    _("Recall of other players’ words rose from %(before)s at first to %(value)s since %(since)s."),
    f"{_SHOW} Try the same way of remembering on a page of a book.",
)
CUED_RECALL_GROWTH = Advice(
    "recall",
    RECALL_NEED.title,
    _("With a hint, recall of other players’ words rose from %(before)s at first to %(value)s since %(since)s."),
    f"{_SHOW} Offer a session with a lighter cue, or none.",
)
LETTERS_GROWTH = Advice(
    "letters",
    _("Finding letters in a name"),
    _("The cards used in a name rose from %(before)s on average at first to %(value)s since %(since)s."),
    "Ask the child to tell the class how to search for a better name.",
)
