"""Judges a name offered in WES X CAN."""

from collections.abc import Iterator, Sequence

from games.lexicon.dictionary import dictionary
from games.lexicon.house import HouseWords
from games.lexicon.letters import squash
from games.lexicon.name_index import Form, NameIndex
from games.lexicon.name_parts import first_and_last, without_titles, words_in
from games.lexicon.name_readings import exact_readings, last_readings, readings
from games.lexicon.name_slips import likeliest
from games.lexicon.names import blocked_index, first_names, name_index
from games.lexicon.sounds import sound_of
from games.lexicon.unsuitable import is_unsuitable, word_filter
from games.rules.text import plain, words_of
from games.rules.verdicts import NameQuestion, NameVerdict

_MOST_INITIALS = 4
_FIRST_NAMES_WITH_A_RUDE_SENSE = frozenset({"dick", "fanny"})
_UNSUITABLE = NameVerdict("unsuitable")


def at_once(question: NameQuestion, house: HouseWords) -> NameVerdict | None:
    form = name_index().exact(question.text) or house.name_index.exact(question.text)
    if form is None:
        return None
    return _UNSUITABLE if holds_a_blocked_word(house, question.text, form.text, form.celebrity) else _listed(form)


def slowly(question: NameQuestion, house: HouseWords) -> NameVerdict:
    """The verdict on text that is not a listed form as it stands."""
    words = words_in(question.text)
    if not words:
        return NameVerdict("unlisted")
    form, spare = _nearest(question.text, house)
    if form and blocked_index().holds(form):
        form = _as_allowed(form, house)
        if not form:
            return _UNSUITABLE
    if _is_unsuitable(words, house, form) or _hides_a_blocked_name(spare, form) or _is_disguised(question.text):
        return _UNSUITABLE
    shown = (form.text, form.celebrity) if form else (_unlisted(words).form,)
    if holds_a_blocked_word(house, question.text, *shown) or house.is_hidden_in(" ".join(spare)):
        return _UNSUITABLE
    if _names_a_classmate(spare, house):
        return NameVerdict("classmate")
    return _listed(form) if form else _unlisted(words)


def holds_a_blocked_word(house: HouseWords, *names: str) -> bool:
    """Being famous excuses a word of our list, but never one that the teacher has blocked."""
    if house.blocked is None:
        return False
    split = [words_of(name.replace("'s", "")) for name in names]
    runs = (words[start:end] for words in split for end in range(len(words) + 1) for start in range(end))
    return any(house.blocked.lists("".join(run)) for run in runs)


def _listed(form: Form) -> NameVerdict:
    return NameVerdict("listed", form.text, form.celebrity)


def _unlisted(words: list[str]) -> NameVerdict:
    if _is_first_name(words):
        return NameVerdict("first_name")
    bare = without_titles(words)
    initials = _are_initials(bare)
    form = squash("".join(bare)).upper() if initials else " ".join(first_and_last(bare))
    return NameVerdict("unlisted", form, form, initials)


def _nearest(text: str, house: HouseWords) -> tuple[Form | None, list[str]]:
    """The listed or blocked form that the text stands for, and the words that play no part in it."""
    words = words_in(text)
    for form, reading in _tries(text, (name_index(), house.name_index, blocked_index())):
        if form:
            rest = " ".join(word for word in words if word not in reading).replace("/", " ")
            return form, [word.removesuffix("'s") for word in rest.split() if word not in reading]
    return None, words


def _tries(text: str, indexes: Sequence[NameIndex]) -> Iterator[tuple[Form | None, list[str]]]:
    """Each reading of the text with what it finds, the surest first."""
    words = words_in(text)
    yield from ((index.exact("".join(reading)), reading) for reading in exact_readings(text) for index in indexes)
    if _is_first_name(words) or _are_initials(words):
        return
    yield from ((index.by_initial(words), words) for index in indexes)
    yield from ((likeliest(reading, indexes), reading) for reading in readings(text))
    yield from ((index.exact("".join(reading)), reading) for reading in last_readings(text) for index in indexes)


def _as_allowed(blocked: Form, house: HouseWords) -> Form | None:
    """The teacher's entry for this blocked person, under whichever of their forms."""
    for name in house.names:
        form = blocked_index().exact(name)
        if form and form.celebrity == blocked.celebrity:
            return Form(blocked.text, name)
    return None


def _is_disguised(text: str) -> bool:
    """The symbols of "A$AP Rocky" and "AC/DC" can also hide a word."""
    return not set("$/+").isdisjoint(text) and is_unsuitable(text)


def _hides_a_blocked_name(words: list[str], form: Form | None) -> bool:
    """Beside a listed name one word is enough. In an unlisted one it may be a namesake's."""
    fewest = 1 if form else 2
    runs = (words[start:end] for end in range(len(words) + 1) for start in range(end - fewest + 1))
    return any(blocked_index().exact("".join(run)) for run in runs)


def _is_first_name(words: list[str]) -> bool:
    return len(words) == 1 and squash(words[0]) in first_names() and not _are_initials(words)


def _are_initials(words: list[str]) -> bool:
    letters = squash("".join(words))
    if not (letters.isalpha() and 2 <= len(letters) <= _MOST_INITIALS):
        return False
    if len(words) > 1:
        return len(words) == len(letters)
    if words[0].isupper():
        return len(letters) == 2 or not dictionary().knows(letters) or _has_no_vowel(letters)
    return _has_no_vowel(letters) or (len(letters) == 2 and not dictionary().knows(letters))


def _has_no_vowel(letters: str) -> bool:
    return set(letters).isdisjoint("aeiouy")


def _is_unsuitable(words: list[str], house: HouseWords, form: Form | None) -> bool:
    typed = [plain(word).rstrip(".!") for word in words]
    if any(word_filter().completes(typed[:index], word) for index, word in enumerate(typed)):
        return True
    suspects = set(typed) - _excused(typed, house, form)
    return any(word_filter().blocks(word) and not house.allowed.find(word) for word in suspects)


def _excused(typed: list[str], house: HouseWords, form: Form | None) -> set[str]:
    """The words that are somebody's real name here, whatever they mean elsewhere."""
    if form:
        listed = [squash(word) for word in words_in(form.text)]
        sound = {word: sound_of(word) for word in {*listed, *typed}}
        rude_sounds = {sound[word] for word in listed if word_filter().lists(word)}
        sounds = {sound[word] for word in listed}
        slips = {word for word in typed if sound[word] in sounds and not word_filter().lists(word)}
        return slips | {word for word in typed if word in listed or sound[word] in rude_sounds}
    if all(squash(word) in house.classmates for word in typed):
        return set(typed)
    return {typed[0]} if _starts_with_a_real_first_name(typed) else set()


def _starts_with_a_real_first_name(typed: list[str]) -> bool:
    """True of "Dick Cheney", and not of "Dick Face"."""
    is_surname = len(typed) > 1 and typed[-1] not in dictionary().ordinary
    return is_surname and typed[0] in _FIRST_NAMES_WITH_A_RUDE_SENSE


def _names_a_classmate(words: list[str], house: HouseWords) -> bool:
    """One name that is no ordinary word is enough; so are two that are ("Hope Brown")."""
    on_roster = sum(squash(word) in house.classmates for word in words)
    barred = any(house.bars(plain(word).rstrip(".!")) for word in words)
    return barred or (on_roster > 1 and not house.allow_classmates)
