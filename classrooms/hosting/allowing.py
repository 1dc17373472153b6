"""Allowing, from the console, a word that was blocked."""

from functools import lru_cache

from django.db import transaction

from classrooms.hosting.changes import changing
from classrooms.hosting.house import MOST_OWN_WORDS
from classrooms.models import Classroom
from games.lexicon.house import HouseWords
from games.live.table import LiveTable
from games.rules.refusals import Refusal
from games.rules.story.game import STORY
from games.rules.text import as_word, plain


def allowable(table: LiveTable) -> dict[int, str]:
    """The blocked words that a place on the allowed list would let through, by notice."""
    blocked = [notice for notice in table.state.notices if notice.kind in ("unsuitable", "classmate")]
    words = {notice.seq: _allowable(table.judge.house, notice.text) for notice in blocked if table.game is STORY}
    return {seq: word for seq, word in words.items() if word}


@lru_cache(maxsize=1024)  # every snapshot asks again
def _allowable(house: HouseWords, typed: str) -> str:
    """Not a word on the teacher's own blocked list, nor one that was blocked only for the words before it."""
    try:
        word = as_word(typed)
    except Refusal:
        return ""
    return word if house.refuses(plain(word)) and not house.blocks(plain(word)) else ""


@transaction.atomic
def allow_word(session_id: int, word: str) -> None:
    # The classroom is locked before its session, as in a change to the roster, or the two could deadlock.
    classroom = Classroom.objects.select_for_update(of=["self"]).get(sessions=session_id)
    allowed = classroom.allowed_words.splitlines()
    if plain(word) in map(plain, allowed):
        return
    if len(allowed) >= MOST_OWN_WORDS:
        raise Refusal("list_full")
    with changing(session_id):
        classroom.allowed_words = "\n".join([*allowed, word])
        classroom.save(update_fields=["allowed_words"])
