"""A word, recall answer or name as the teacher sees it when correcting it, and what may be ruled about it."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.db.models import Q

from classrooms.models import CelebrityAnswer, Correction, RecallAttempt, StoryWord
from classrooms.models.records import AuthoredRecord
from classrooms.reports.stories import name_in_full, record_key
from games.lexicon.dictionary import dictionary
from games.lexicon.patterns import Pattern
from games.lexicon.sounds import homophones
from games.lexicon.suggestions import suggester
from games.rules.refusals import Refusal
from games.rules.text import LONGEST_WORD, as_word, plain

Ruling = Correction.Ruling
Kind, Status, Result = StoryWord.Kind, StoryWord.Status, RecallAttempt.Result

MOST_OFFERS = 3
CUES = {"letter": "letter shown", "choices": "three choices"}
_KINDS: dict[str, str] = {
    Kind.CONTENT: "a content word",
    Kind.FUNCTION: "a function word",
    Kind.NAME: "a name",
    Kind.MISSPELLED: "a misspelling",
    Kind.INVENTED: "an invented word",
}


@dataclass(frozen=True, slots=True)
class Correctable:
    record: AuthoredRecord
    text: str
    facts: list[str]
    rulings: list[Ruling]  # those that make sense for it

    @property
    def key(self) -> str:
        return record_key(self.record.table_id, self.record.seq)


def correctables(where: Q) -> Iterator[Correctable]:
    """What was blocked or erased is not among them, and nor are passes and time-outs."""
    words = StoryWord.objects.exclude(status=Status.BLOCKED).exclude(first_try="")
    answers = RecallAttempt.objects.filter(result__in=[Result.RIGHT, Result.WRONG])
    names = CelebrityAnswer.objects.exclude(verdict="")
    yield from map(_word, words.filter(where).select_related("seat"))
    yield from map(_answer, answers.filter(where).select_related("seat"))
    yield from map(_name, names.filter(where).select_related("seat"))


def _word(word: StoryWord) -> Correctable:
    facts = []
    if word.final and word.first_try != word.final:
        facts.append(f"The first try was “{word.first_try}”.")
    if word.how == StoryWord.How.KEPT:
        facts.append("It was kept as typed.")
    if word.status == Status.NOT_PLAYED:
        facts.append("It was tried, but never played.")
    if word.confirmed_miss:
        patterns = ", ".join(Pattern(pattern).label for pattern in word.patterns.split())
        facts.append(f"It counts as a miss of “{word.meant}”" + (f" ({patterns})." if patterns else "."))
        if word.how == StoryWord.How.TYPED:
            facts.append("It still passes as a dictionary word on the first try.")
    elif word.kind:
        facts.append(f"It counts as {_KINDS[word.kind]}.")
    rulings = [Ruling.INTENDED, Ruling.NAME, Ruling.INVENTED, *([Ruling.TAKEN_BACK] if word.final else [])]
    return Correctable(word, word.final or word.first_try, facts, rulings)


def _answer(answer: RecallAttempt) -> Correctable:
    card = "a star" if answer.kind == RecallAttempt.STAR else "taken back" if answer.taken_back else f"“{answer.word}”"
    cue = f" ({CUES[answer.cue]})" if answer.cue else ""
    facts = [f"The card was {card}{cue}.", f"The answer counts as {Result(answer.result).label}."]
    return Correctable(answer, answer.typed, facts, [Ruling.RECALLED, Ruling.MISSED])


def _name(name: CelebrityAnswer) -> Correctable:
    text = name_in_full(name.typed, name.spelled_out)
    facts = [f"It is worth {name.worth}.", f"Verdict: {CelebrityAnswer.Verdict(name.verdict).label}."]
    return Correctable(name, text, facts, [Ruling.CELEBRITY, Ruling.NOT_A_CELEBRITY, Ruling.TAKEN_BACK])


def likely_intended(word: StoryWord) -> list[str]:
    """For a real word, the likeliest are those that sound the same."""
    typed = plain(word.first_try)
    offers = dict.fromkeys([*sorted(homophones().get(typed, ())), *suggester().ranked(typed)])
    return [offer for offer in offers if offer != typed and offer in dictionary().ordinary][:MOST_OFFERS]


def check_intended(word: StoryWord, typed: str) -> str:
    """The word as it will be stored."""
    if not typed.strip():
        raise ValidationError("Type the word that was meant.")
    try:
        intended = as_word(typed)
    except Refusal:
        raise ValidationError(f"Type one word, of up to {LONGEST_WORD} letters.") from None
    if plain(intended) == plain(word.first_try):
        raise ValidationError("That is what the student typed. Type the word that was meant instead.")
    if not dictionary().knows(plain(intended)):
        raise ValidationError("The dictionary does not know that word. Check it, or mark this as a name or invented.")
    return intended
