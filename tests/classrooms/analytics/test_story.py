import pytest
from msgspec.structs import replace

from classrooms.analytics.corrections import correct, undo_correction
from classrooms.analytics.projection import project_table
from classrooms.analytics.story.evidence import WHOLE_SHARE
from classrooms.models import Correction, RecallAttempt, StorySentence, StoryWord
from games.rules.entry import NO_WORDING
from games.rules.moves import CastVote
from games.rules.story.moves import KeepMine, Object, PlayStar, PutBack
from tests.support.records import School, all_records, counts_of, listed
from tests.support.tables import story_table
from tests.support.worked_games import worked_hand

pytestmark = pytest.mark.django_db

WORD = ("seat__student__first_name", "first_try", "final", "status", "how", "confirmed_miss")


def test_the_worked_hand_gives_exactly_these_words_and_sentences():
    School().record(worked_hand().log)

    assert listed(StoryWord, *WORD, "kind", "lemma") == [
        ("Maya", "Fred", "Fred", "played", "typed", False, "name", ""),
        ("Omar", "was", "was", "played", "typed", False, "function", "be"),
        ("Lucia", "runing", "running", "played", "chosen", True, "content", "run"),
        ("Maya", "Zebras", "Zebras", "played", "typed", False, "content", "zebra"),
        ("Omar", "shit", "", "blocked", "", False, "", ""),
        ("Omar", "elefant", "", "not_played", "", False, "", ""),
        ("Omar", "glimmer", "glimmer", "played", "typed", False, "content", "glimmer"),
        ("Lucia", "blorfy", "blorfy", "played", "kept", False, "invented", ""),
        ("Maya", "the", "the", "played", "typed", False, "function", "the"),
        ("Maya", "kitchin", "", "not_played", "", False, "", ""),
    ]
    assert listed(StorySentence, "text", "length", "finished") == [
        ("Fred was running.", 3, True),
        ("Zebras glimmer blorfy the", 4, False),
    ]


@pytest.mark.parametrize(
    ("kept", "kind", "first_try"),
    [
        ("runing", "misspelled", (0, 1)),
        ("RUNING", "misspelled", (0, 1)),
        ("Runing", "invented", None),
        ("rumblesaurus", "invented", None),
    ],
)
def test_a_kept_misspelling_is_a_miss_but_an_invented_word_is_not(kept, kind, first_try):
    table = story_table("R", "AWHTE", "VBCDE")
    table.say(0, kept)
    table.move(0, KeepMine())
    recorded = School().record(table.log)

    assert listed(StoryWord, "kind", "confirmed_miss") == [(kind, False)]
    assert counts_of(recorded)[0].get("first_try") == first_try


def test_the_worked_hand_gives_exactly_these_recall_attempts():
    School().record(worked_hand().log)

    assert listed(RecallAttempt, "word", "typed", "result", "own", "position", seat__number=1) == [
        ("Fred", "fred", "right", False, 1),
        ("was", "was", "right", True, 2),
        ("running", "", "passed", False, 3),
        (".", "period", "right", False, 3),
        ("Zebras", "", "unanswered", False, 4),
        ("glimmer", "glimmer", "right", True, 5),
        ("blorfy", "blorfy", "right", False, 6),
        ("the", "the", "right", False, 7),
    ]
    assert set(listed(RecallAttempt, "seat__number", "cue", "story_length")) == {
        (0, "", 7),
        (1, "", 7),
        (2, "letter", 7),
    }


def patterns(**counts):
    return {f"pattern_{pattern}": misses_and_chances for pattern, misses_and_chances in counts.items()}


def test_the_worked_hand_gives_exactly_these_counts():
    maya, omar, lucia = counts_of(School().record(worked_hand().log))

    share = (7 * WHOLE_SHARE // 3, 7)
    assert maya == {
        "prompted": (0, 3),
        **{"played": (3, 3), "share": share, "first_try": (2, 3)},  # Fred is a name, and Z forces a rare word
        **{"recall": (2, 4), "recall_short": (2, 4), "recall_own": (2, 3)},
        **{"recall_start": (1, 1), "recall_middle": (1, 2), "recall_end": (0, 1)},
        **{"recall_function": (1, 1), "recall_content": (1, 2)},
        # "Zebras" and "the". Nobody confirmed what "kitchin" was meant to be.
        **patterns(letter_order=(0, 2), b_and_d=(0, 1), doubling=(0, 1), plurals=(0, 1), blends=(0, 1)),
        **patterns(single_vowels=(0, 1), irregular=(0, 1)),
    }
    assert omar == {
        "prompted": (0, 2),
        **{"played": (2, 2), "share": share, "first_try": (2, 3)},  # the blocked word counts nowhere
        **{"less_common": (1, 1), "band_everyday": (0, 1), "band_less_common": (1, 1), "band_rare": (0, 1)},
        **{"recall": (3, 4), "recall_short": (3, 4), "recall_own": (2, 2)},
        **{"recall_start": (1, 1), "recall_middle": (0, 1), "recall_end": (2, 2)},
        **{"recall_function": (1, 1), "recall_content": (0, 1)},
        **patterns(letter_order=(0, 2), irregular=(0, 1)),  # "was" and "glimmer"
        **patterns(doubling=(0, 1), blends=(0, 1), r_controlled=(0, 1), single_vowels=(0, 1)),
    }
    assert lucia == {
        "prompted": (0, 2),
        **{"played": (2, 2), "share": share, "first_try": (0, 1), "invented": (1, 1)},
        **{"less_common": (0, 1), "band_everyday": (1, 1), "band_less_common": (0, 1), "band_rare": (0, 1)},
        "recall_letter": (3, 5),
        **patterns(doubling=(1, 1), ed_and_ing=(1, 1), letter_order=(0, 1), single_vowels=(0, 1)),  # "runing"
    }


@pytest.mark.parametrize(
    ("attempts", "how", "confirmed"),
    [
        (["elefant", "elephant"], "chosen", True),
        (["elefant", "egg"], "retyped", False),
        (["elefant", "eaggle", "eagle"], "chosen", False),
        (["exqzt", "egg"], "retyped", False),
    ],
)
def test_a_miss_is_confirmed_only_by_the_word_that_was_meant(attempts, how, confirmed):
    table = story_table("E", "AAAAA", "IIIII", "OOOOO")
    for attempt in attempts:
        table.say(0, attempt)
    School().record(table.log)

    assert listed(StoryWord, *WORD) == [("Maya", attempts[0], attempts[-1], "played", how, confirmed)]


def test_a_first_try_waits_for_its_card_through_other_players_words():
    table = story_table("F", "AAAAA", "EIIII", "OOOOO")
    table.say(0, "five")
    table.say(1, "elefants")
    table.move(1, PutBack())
    table.say(2, "old")
    table.say(1, "elephants")
    School().record(table.log)

    assert listed(StoryWord, *WORD)[-1] == ("Omar", "elefants", "elephants", "played", "retyped", True)


def test_a_word_that_is_voted_down_leaves_the_story_with_its_star_but_was_still_written():
    table = story_table("F", "AAAAA", "*IIII", "OOOOO", objections=True)
    word = table.say(0, "forest")
    table.move(1, PlayStar())
    table.move(1, Object(word.seq))
    table.move(2, CastVote(False))
    table.say(2, "five")
    maya, _, _ = counts_of(School().record(table.log))

    assert listed(StoryWord, "final", "status", "sentence") == [("forest", "voted_down", None), ("five", "played", 1)]
    assert listed(StorySentence, "text") == [("five",)]
    assert maya["first_try"] == (1, 1)


def test_time_away_is_no_part_of_an_even_share():
    table = story_table("F", "AAAAA", "IIIII", "OOOOO")
    table.say(0, "five")
    table.leave(2)
    table.say(1, "icy")
    table.come_back(2)
    table.set_terms(0, sat_out=True)
    table.say(2, "owls")

    shares = [counts["share"][0] * 6 / WHOLE_SHARE for counts in counts_of(School().record(table.log))]
    assert shares == [2 + 3, 2 + 3 + 3, 2 + 3]


def test_a_word_that_is_taken_back_leaves_with_the_recall_attempts_on_it_until_that_is_undone():
    table = School().record(worked_hand().log)
    before, seq = all_records(), StoryWord.objects.get(final="glimmer").seq

    correct(table.pk, seq, Correction.Ruling.TAKEN_BACK)
    project_table(table.pk)
    maya, omar, lucia = counts_of(table)
    assert listed(StorySentence, "text")[1] == ("Zebras blorfy the",)
    assert (omar["played"], omar["recall_own"], "less_common" in omar) == ((1, 1), (1, 1), False)
    assert (maya["recall"], maya["share"][1], lucia["recall_letter"]) == ((2, 3), 6, (3, 4))

    undo_correction(table.pk, seq)
    project_table(table.pk)
    assert all_records() == before


def test_erased_wording_leaves_no_text_and_keeps_the_verdicts():
    log = [replace(entry, wording=NO_WORDING) for entry in worked_hand().log]
    maya, _, _ = counts_of(School().record(log))

    assert set(listed(StoryWord, "first_try", "final", "lemma")) == {("", "", "")}
    assert listed(StorySentence, "text") == [("… … ….",), ("… … … …",)]
    assert (maya["recall"], "first_try" in maya) == ((2, 4), False)
