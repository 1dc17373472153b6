"""What erasing a student changes in one table's log. Events never change, so every verdict stays."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from msgspec.structs import replace

from classrooms.models import StoryWord
from classrooms.privacy.mentions import WORD, Mentions
from games.rules.entry import ERASED, NO_WORDING, Entry, Wording
from games.rules.events import HarmNoted
from games.rules.story.events import Recalled, WordPlayed, WordReturned
from games.rules.text import plain

_EVERYDAY = (StoryWord.Kind.CONTENT, StoryWord.Kind.FUNCTION)


def author_of(entry: Entry) -> int:
    """The seat whose text a row holds. It is the server that notes a sign of harm."""
    return next((event.seat for event in entry.events if isinstance(event, HarmNoted)), entry.seat)


def erased_wordings(
    entries: Sequence[Entry], seats: Collection[int], name: Mentions, words: Iterable[StoryWord]
) -> dict[int, Wording]:
    """The new wording of each row that changes, by `seq`. `words` are the table's records."""
    eraser = _Eraser(seats, name, list(words))
    return {entry.seq: wording for entry in entries if (wording := eraser.wording(entry)) != entry.wording}


class _Eraser:
    """Reads the rows in order."""

    def __init__(self, seats: Collection[int], name: Mentions, words: list[StoryWord]) -> None:
        self._seats, self._name = seats, name
        self._kinds = {word.seq: word.kind for word in words}
        # A try at a dictionary word is that, even if it spells the name, and a classmate's figures rest on it.
        everyday = [word for word in words if word.kind in _EVERYDAY]
        self._spelling = {(word.deal, word.final) for word in everyday}
        self._spelling |= {(word.deal, word.first_try) for word in everyday if word.confirmed_miss or word.corrected}
        self._misspelled_names = {
            (word.deal, word.first_try) for word in words if word.confirmed_miss and name.is_all_of(word.meant)
        }
        self._gaps: set[int] = set()  # the rows of played words that go
        self._gone: defaultdict[int, set[str]] = defaultdict(set)  # those words, by deal
        self._lost_an_offer = False

    def wording(self, entry: Entry) -> Wording:
        is_played = any(isinstance(event, WordPlayed) for event in entry.events)
        new = NO_WORDING if author_of(entry) in self._seats else self._classmates(entry)
        if any(isinstance(event, WordReturned) for event in entry.events):
            self._lost_an_offer = new != entry.wording
        if not is_played:
            return new
        if is_gone := new.typed != entry.wording.typed:
            self._gaps.add(entry.seq)
            self._gone[entry.deal].add(plain(entry.wording.typed))
        # A word's kind is worked out from its text and, if it was kept as typed, from the suggestions before it.
        is_pinned = is_gone or not new.typed or (self._lost_an_offer and self._kinds.get(entry.seq) not in _EVERYDAY)
        self._lost_an_offer = False
        return replace(new, kind=entry.wording.kind or self._kinds.get(entry.seq, "")) if is_pinned else new

    def _classmates(self, entry: Entry) -> Wording:
        old, remove = entry.wording, self._name.remove
        if old is NO_WORDING or (old.celebrity and not self._name.is_all_of(old.celebrity)):
            return old
        others = {field: remove(getattr(old, field)) for field in ("likelier", "form", "celebrity", "target")}
        return replace(old, typed=self._typed(entry), offers=tuple(map(remove, old.offers)), **others)

    def _typed(self, entry: Entry) -> str:
        typed, gone = entry.wording.typed, self._gone[entry.deal]
        without_name = self._name.remove(typed)
        for event in entry.events:
            # An answer gives away the word that it was for, and a wrong one is often another word of the story.
            if isinstance(event, Recalled) and (
                event.about in self._gaps or (event.result == "wrong" and plain(typed) in gone)
            ):
                return ERASED
            if isinstance(event, WordPlayed | WordReturned):
                if (entry.deal, typed) in self._spelling:
                    return typed
                return ERASED if without_name != typed or (entry.deal, typed) in self._misspelled_names else typed
            if isinstance(event, HarmNoted) and typed.startswith("["):  # the story's last words come first
                before, bracket, own = without_name.partition("]")
                return WORD.sub(lambda word: ERASED if plain(word[0]) in gone else word[0], before) + bracket + own
        return without_name
