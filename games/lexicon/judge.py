"""Answers the rules' questions about typed text."""

from games.lexicon import celebrities, ideas, recall, words
from games.lexicon.dictionary import function_words
from games.lexicon.harm import signs
from games.lexicon.house import HouseWords
from games.lexicon.names import blocked_index, first_names, name_index, namesakes
from games.lexicon.sounds import homophones
from games.lexicon.suggestions import suggester
from games.lexicon.unsuitable import is_unsuitable, word_filter
from games.rules.text import plain
from games.rules.verdicts import (
    DisguiseQuestion,
    DisguiseVerdict,
    IdeaQuestion,
    NameQuestion,
    Question,
    RecallQuestion,
    Verdict,
    WordQuestion,
)


def load() -> None:
    """Reads every list now, so that no move has to wait for one."""
    word_filter()
    signs()
    ideas.entries()
    for part in (suggester, function_words, homophones, name_index, blocked_index, first_names, namesakes):
        part()


def at_once(question: Question, house: HouseWords) -> Verdict | None:
    """The verdict if look-ups alone give it. Quick enough for the event loop."""
    match question:
        case WordQuestion():
            return words.at_once(question, house)
        case IdeaQuestion():
            return ideas.at_once(question, house)
        case RecallQuestion():
            return recall.at_once(question)
        case NameQuestion():
            return celebrities.at_once(question, house)
        case DisguiseQuestion():
            return None


def is_quick(question: Question) -> bool:
    """Whether `in_full` is quick enough for the event loop too, because it has met this misspelling lately."""
    return isinstance(question, WordQuestion) and plain(question.text) in words.kept_guesses


def in_full(question: Question, house: HouseWords) -> Verdict:
    """The verdict, whatever it takes. Call it from a thread, unless the question `is_quick`."""
    if verdict := at_once(question, house):
        return verdict
    match question:
        case WordQuestion():
            return words.slowly(question, house)
        case IdeaQuestion():
            return ideas.at_once(question, house)
        case RecallQuestion():
            return recall.slowly(question)
        case NameQuestion():
            return celebrities.slowly(question, house)
        case DisguiseQuestion():
            return DisguiseVerdict(is_unsuitable(question.text) or house.is_hidden_in(question.text))
