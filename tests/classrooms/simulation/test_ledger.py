from collections import Counter

from classrooms.roster.limits import MOST_STUDENTS
from classrooms.simulation.ledger import Name, RecallAnswer, Word
from classrooms.simulation.lesson import Outcome
from classrooms.simulation.roster import made_up_names


def mismatches(sent, recorded):
    return Outcome(0, 0, 0, Counter(sent), Counter(recorded)).mismatches


def test_any_difference_is_a_mismatch():
    word = Word(1, "rabit", "rabbit")
    assert mismatches([word, Name(2, "Adele")], [Name(2, "Adele"), word]) == 0
    assert mismatches([word], [word, word]) == 1
    assert mismatches([word], [Word(1, "rabbit", "rabbit")]) == 2
    assert mismatches([word], [Word(2, "rabit", "rabbit")]) == 2
    assert mismatches([Name(1, "Pluto")], [RecallAnswer(1, "Pluto")]) == 2


def test_there_are_names_for_the_largest_class():
    assert len(set(made_up_names(MOST_STUDENTS))) == MOST_STUDENTS
