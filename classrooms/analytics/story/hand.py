"""Reads one hand of Story."""

from collections.abc import Iterator
from dataclasses import dataclass

from classrooms.analytics.counts import Evidence
from classrooms.analytics.recorder import Findings, Recorder, TableFacts
from classrooms.analytics.rows import light
from classrooms.analytics.story.evidence import COUNTED, WHOLE_SHARE, recall_evidence, word_evidence
from classrooms.analytics.story.words import Attempts
from classrooms.models import Correction, RecallAttempt, StorySentence, StoryWord
from games.rules.entry import ERASED, Entry, Event
from games.rules.events import TimedOut
from games.rules.story import events
from games.rules.story.recall import PERIOD

OVERRULED: dict[str, str] = {
    Correction.Ruling.RECALLED: RecallAttempt.Result.RIGHT,
    Correction.Ruling.MISSED: RecallAttempt.Result.WRONG,
}

_Answer, _Sentence = light(RecallAttempt), light(StorySentence)


@dataclass(slots=True)
class Card:
    """A word or a star on the pile."""

    seat: int
    word: StoryWord | None
    position: int = 0


class HandRecorder(Recorder):
    def __init__(self, table: TableFacts, entry: Entry, dealt: events.HandDealt) -> None:
        super().__init__(table, entry, dealt.session, dealt.hands)
        self._attempts = Attempts(table, self.place)
        self._pile: dict[int, Card] = {}
        self._onlookers: list[tuple[StoryWord, frozenset[int]]] = []  # who could have played each word
        self._asked = 0
        self._answers: list[RecallAttempt] = []

    def hear(self, event: Event, entry: Entry) -> None:
        if isinstance(event, events.Recalled):
            self._answer(entry, event.seat, entry.wording.typed, event.result, event.cue or "")
        elif isinstance(event, events.CardAsked):
            self._asked = event.about
        elif isinstance(event, events.WordPlayed):
            word = self._attempts.played(event, entry)
            self._pile[entry.seq] = Card(event.seat, word)
            if not self.is_computer(event.seat):
                self._onlookers.append((word, self.present))
        elif isinstance(event, events.WordReturned):
            self._attempts.returned(event, entry)
        elif isinstance(event, events.StarPlayed):
            self._pile[entry.seq] = Card(event.seat, None)
        elif isinstance(event, events.WordFell):
            self._fell(event)
        elif isinstance(event, TimedOut) and self._asked:
            self._answer(entry, event.seat, "", RecallAttempt.Result.UNANSWERED, "")
        else:
            super().hear(event, entry)

    def finish(self) -> Findings:
        words, sentences = self._attempts.finish(), list(self._sentences())
        story_length = sum(sentence.length for sentence in sentences)
        evidence = self._shares()
        # A computer's words are kept so that the story can be read, and count for nobody.
        for word in (word for word in words if word.seat_id in evidence):
            evidence[word.seat_id] += word_evidence(word)
        for answer in self._answers:
            answer.position, answer.story_length = self._pile[answer.about].position, story_length
            evidence[answer.seat_id] += recall_evidence(answer)
        return Findings({StoryWord: words, StorySentence: sentences, RecallAttempt: self._answers}, evidence)

    def _answer(self, entry: Entry, seat: int, typed: str, result: str, cue: str) -> None:
        if self.is_computer(seat):
            return
        card = self._pile[self._asked]
        word = card.word
        # Others' time-outs can share an answer's row, and only what was typed can be overruled.
        ruling = self.table.ruled(entry.seq).ruling if result in OVERRULED.values() else ""
        answer = _Answer(
            table_id=self.table.id,
            session_id=self.session_id,
            deal=entry.deal,
            seq=entry.seq,
            seat_id=self.table.seat_ids[seat],
            about=self._asked,
            word=word.final if word else PERIOD,
            typed=typed,
            result=OVERRULED.get(ruling, result),
            cue=cue,
            own=seat == card.seat,
            kind=word.kind if word else RecallAttempt.STAR,
            taken_back=word is not None and self.table.is_taken_back(self._asked),
            corrected=ruling if ruling in OVERRULED else "",
        )
        self._answers.append(answer)

    def _fell(self, event: events.WordFell) -> None:
        word = self._pile.pop(event.about).word
        if word and word.status == StoryWord.Status.PLAYED:
            word.status = StoryWord.Status.VOTED_DOWN
        if event.star:
            del self._pile[event.star]

    def _sentences(self) -> Iterator[StorySentence]:
        """Also gives each card its place in the story."""
        words: list[StoryWord] = []
        number, position = 1, 0
        for card in self._pile.values():
            if card.word and card.word.status == StoryWord.Status.PLAYED:
                card.word.sentence = number
                words.append(card.word)
                position += 1
            elif not card.word and words:
                yield self._sentence(number, words, finished=True)
                number, words = number + 1, []
            card.position = position
        if words:
            yield self._sentence(number, words, finished=False)

    def _sentence(self, number: int, words: list[StoryWord], finished: bool) -> StorySentence:
        text = " ".join(word.final or ERASED for word in words) + (PERIOD if finished else "")
        return _Sentence(**self.place, seq=words[0].seq, number=number, text=text, length=len(words), finished=finished)

    def _shares(self) -> dict[int, list[Evidence]]:
        """Each word is shared evenly among those who were there when it was played."""
        shares: dict[int, list[Evidence]] = {seat: [] for seat in sorted(self.dealt_in)}
        for word, present in self._onlookers:
            if word.status in COUNTED:
                share = "share", WHOLE_SHARE // len(present)
                for seat in present:
                    shares[seat].append(share)
        return {self.table.seat_ids[seat]: evidence for seat, evidence in shares.items()}
