"""A teaching move and a game for home, for each spelling pattern. Model-written."""

from django.utils.translation import gettext_noop as _

from classrooms.reports.findings.finding import Advice
from classrooms.reports.measures import PATTERNS
from games.lexicon.patterns import Pattern

_MISSED = _("Since %(since)s, missed “%(topic)s” in %(total)s of %(chances)s chances.")

_LOOK_AND_COVER = _("Pick three practice words. Look at one, say it, cover it, write it, then check it together.")
_STRETCH = _("Say a practice word slowly together, raising a finger for each sound. Then write it, sound by sound.")
_HUNT = _("Hunt through a book or a cereal box for five words spelled like the practice words, and write them down.")
_BUILD = _("Say a practice word. Your child writes its base word first, adds the ending, and tells you what changed.")

# The title, the teacher's next step, the thing to do at home, and words to teach with
_TEACHING = {
    Pattern.B_AND_D: (
        _("Telling b from d"),
        "Teach one letter at a time, by how it is formed: b starts with the line, d starts like c. "
        "Have the child say the strokes while writing, and keep a “bed” card by the keyboard.",
        _("Write “bed” on a card and draw a bed on it. Check each b and d in the practice words against the card."),
        "bed bird body double behind",
    ),
    Pattern.LETTER_ORDER: (
        _("Letter order"),
        "First ask for the missed words on paper: if they are right there, these are typing slips. If not, "
        "map each sound to a box from left to right, then have the child read back exactly what is written.",
        _STRETCH,
        "first girl from tired said",
    ),
    Pattern.APOSTROPHES: (
        _("Apostrophes"),
        "Build “do not” with letter tiles, and swap the dropped letter for an apostrophe. "
        "Then dictate short sentences, and ask which two words each contraction stands for.",
        _("Say two words, such as “did not.” Your child writes the short form and points to where letters dropped."),
        "don't didn't can't we're they'll",
    ),
    Pattern.IRREGULAR: (
        _("Tricky everyday words"),
        "Take three words a week. Map the sounds, mark the one part that must be learned by heart (the “ai” in said), "
        "then have the child write each from memory in a sentence, and again two days later.",
        _LOOK_AND_COVER,
        "said does friend because people",
    ),
    Pattern.DOUBLING: (
        _("Doubling consonants"),
        "Sort pairs such as hopping and hoping, dinner and diner by their first vowel sound, until the child can say "
        "that a double consonant keeps the vowel short. Then dictate five new words.",
        _("Say a practice word and clap its beats. Look for any double letter, then cover the word and write it."),
        "hopping dinner rabbit running little",
    ),
    Pattern.ED_AND_ING: (
        _("Adding -ed and -ing"),
        "Have the child write the base word first, then choose: double, drop the e, change y to i, or just add. "
        "Sort jumped, played and landed to show that -ed has three sounds and one spelling.",
        _BUILD,
        "jumped landed making stopped carried",
    ),
    Pattern.PLURALS: (
        _("Adding -s and -es"),
        "Clap the word before and after its ending: an extra beat means -es (box, boxes). "
        "Then contrast babies with monkeys, where y changes to i only after a consonant.",
        _BUILD,
        "boxes wishes babies monkeys leaves",
    ),
    Pattern.SUFFIXES: (
        _("Suffixes"),
        "Write word sums (hope + ful, act + ion) and talk about what each part means. "
        "A suffix keeps its spelling however it sounds, so collect a family of words for one suffix at a time.",
        _BUILD,
        "hopeful action slowly kindness famous",
    ),
    Pattern.SILENT_LETTERS: (
        _("Silent letters"),
        "Teach kn, wr and mb as spellings of one sound, a family at a time. "
        "Where a related word sounds the letter, pair them: sign and signal, crumb and crumble.",
        _LOOK_AND_COVER,
        "knee knock write climb sign",
    ),
    Pattern.SILENT_E: (
        _("Silent e"),
        "With letter tiles, turn cap into cape and hop into hope, reading each aloud. "
        "Then dictate a mix of both kinds, asking “long or short?” before the child writes.",
        _("Write cap, kit, hop and cub. Your child adds an e to each, and reads how the word changes."),
        "cape kite hope cube snake",
    ),
    Pattern.R_CONTROLLED: (
        _("Vowels before r"),
        "Start with ar and or, which can be heard. Then sort er, ir and ur words, which sound alike, "
        "and notice that er is the usual one at the end of a longer word.",
        _HUNT,
        "shark storm winter bird turtle",
    ),
    Pattern.VOWEL_TEAMS: (
        _("Vowel teams"),
        "Take one vowel sound from the missed words, and sort its spellings by place: ai and oa inside a word, "
        "ay and ow at the end. Finish with a blind sort, in which the child hears each word and writes it.",
        _HUNT,
        "train play boat snow dream",
    ),
    Pattern.DIGRAPHS: (
        _("Two letters, one sound"),
        "Use sound boxes, with sh, ch, th or wh together in one box. "
        "Then show that ck, tch and dge come right after a short vowel: back but bake, catch but coach.",
        _STRETCH,
        "whisper chicken catch bridge phone",
    ),
    Pattern.SOFT_C_AND_G: (
        _("Soft c and g"),
        "Sort c and g words by their sound, underline the next letter, and let the child find the rule: "
        "c is soft before e, i and y, and g often is.",
        _HUNT,
        "city face pencil cage huge",
    ),
    Pattern.BLENDS: (
        _("Consonant blends"),
        "Push a counter for every sound before writing, since the inner consonant is the one that gets lost. "
        "Then build a chain that changes one sound at a time: sip, slip, lip, limp.",
        _STRETCH,
        "slip stamp plant frog string",
    ),
    Pattern.SINGLE_VOWELS: (
        _("Choosing the vowel"),
        "For short vowels, build a chain that changes only the vowel: bag, beg, big, bog. In longer words, "
        "use a spelling voice that stresses every syllable: drag-ON, pen-CIL.",
        _STRETCH,
        "beg pin dragon lemon animal",
    ),
}

PATTERN_NEEDS = {
    pattern: Advice(PATTERNS[pattern].key, title, _MISSED, step, at_home, tuple(words.split()))
    for pattern, (title, step, at_home, words) in _TEACHING.items()
}
PATTERN_STRENGTHS = {
    pattern: Advice(
        need.kind,
        need.title,
        _("Since %(since)s, got “%(topic)s” right on the first try in %(chances)s words."),
        "Ask the child to explain the pattern to a partner, with three examples.",
    )
    for pattern, need in PATTERN_NEEDS.items()
}
PATTERN_GROWTH = {
    pattern: Advice(
        need.kind,
        need.title,
        _("Misses in “%(topic)s” went from %(before)s at first to %(value)s since %(since)s."),
        "Show the child an early miss beside a recent word, and look for the pattern in other writing.",
    )
    for pattern, need in PATTERN_NEEDS.items()
}
