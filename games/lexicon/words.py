"""Judges a word played in a story."""

from itertools import islice

from games.lexicon.dictionary import dictionary, is_doubtful
from games.lexicon.gibberish import is_gibberish
from games.lexicon.house import HouseWords
from games.lexicon.ideas import offered
from games.lexicon.letters import without_clitic
from games.lexicon.suggestions import suggester
from games.lexicon.unsuitable import word_filter
from games.rules.text import plain
from games.rules.verdicts import WordQuestion, WordVerdict

_MOST_OFFERS = 3
_MOST_KEPT = 10_000
_KNOWN = WordVerdict("known")
_UNSUITABLE = WordVerdict("unsuitable")

# Children make the same slips. Unlike an `lru_cache`, this can be asked whether it holds one.
kept_guesses: dict[str, list[str]] = {}


def at_once(question: WordQuestion, house: HouseWords) -> WordVerdict | None:
    word, before = plain(question.text), _before(question)
    if house.bars(word):
        return WordVerdict("classmate")
    if house.completes(before, word):
        return _UNSUITABLE
    target = house.targets.find(word)
    if house.allowed.find(word) or house.welcomes(word) or word_filter().excuses(before, word):
        unsuitable = False
    elif target or (dictionary().knows(word) and not is_doubtful(question.text)):
        unsuitable = word_filter().lists(word) if word in dictionary().spellings else word_filter().blocks_known(word)
    else:
        return None
    if unsuitable or house.blocks(word):
        return _UNSUITABLE
    is_idea = bool(question.ideas and offered(question.ideas).find(word))
    return WordVerdict("known", target=target, is_idea=is_idea) if target or is_idea else _KNOWN


def slowly(question: WordQuestion, house: HouseWords) -> WordVerdict:
    """The verdict on a word that the dictionary lacks or doubts."""
    word = plain(question.text)
    if word_filter().blocks(word) or house.blocks(word):
        return _UNSUITABLE
    before, ideas = _before(question), offered(question.ideas)
    just_shown = ideas.near(word, shortest=2)  # these few are likely however short the word is
    guesses = dict.fromkeys([*house.targets.near(word), *just_shown, *house.allowed.near(word), *_kept_guesses(word)])
    meant = [
        guess for guess in guesses if not (house.bars(guess) or house.blocks(guess) or house.completes(before, guess))
    ]
    if is_gibberish(word, meant):
        return WordVerdict("impossible", is_idea=bool(just_shown))
    offers = [guess for guess in meant if guess[0] == word[0]][:_MOST_OFFERS]
    likelier = _as_listed(meant[0], house) if meant and meant[0][0] != word[0] else ""
    target = house.targets.find(meant[0]) if meant else ""
    is_idea = any(map(ideas.find, offers))  # having just been shown, it is likelier than its rank says
    return WordVerdict("unknown", tuple(_as_listed(offer, house) for offer in offers), likelier, target, is_idea)


def _before(question: WordQuestion) -> list[str]:
    return list(map(plain, question.before))


def _kept_guesses(word: str) -> list[str]:
    if (guesses := kept_guesses.get(word)) is None:
        if len(kept_guesses) >= _MOST_KEPT:
            kept_guesses.clear()
        guesses = kept_guesses[word] = _guesses(word)
    return guesses


def _guesses(word: str) -> list[str]:
    """The likeliest few words. A possessive ending, or the right half of a hyphenated pair, is kept."""
    if "-" in word:
        return _guesses_for_pair(word)
    stem = without_clitic(word) if word.endswith("'s") else word
    guesses = (guess for guess in suggester().ranked(stem) if not is_doubtful(_written(guess)))
    return [guess if "'" in guess else guess + word[len(stem) :] for guess in islice(guesses, 3 * _MOST_OFFERS)]


def _guesses_for_pair(word: str) -> list[str]:
    first, _, second = word.partition("-")
    firsts, seconds = ([half] if dictionary().knows(half) else _guesses(half) for half in (first, second))
    pairs = [f"{one}-{other}" for one in firsts[:_MOST_OFFERS] for other in seconds[:_MOST_OFFERS]]
    joined = [first + second] if dictionary().knows(first + second) else []
    return [guess for guess in joined + pairs if not word_filter().blocks_known(guess)]


def _as_listed(word: str, house: HouseWords) -> str:
    return house.targets.written(word) or house.allowed.written(word) or _written(word)


def _written(word: str) -> str:
    """The word with its capitals and accents."""
    spellings = dictionary().spellings
    if word in spellings:
        return spellings[word]
    stem = without_clitic(word)
    return "-".join(spellings.get(half, half) for half in stem.split("-")) + word[len(stem) :]
