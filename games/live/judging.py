"""Puts the rules' questions to the lexicon without holding up the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from games.lexicon import judge
from games.lexicon.house import HouseWords
from games.rules.verdicts import Question, Verdict

_SLOW_LOOKUPS = ThreadPoolExecutor(1, "lexicon")


class NeedsLookup(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class TableJudge:
    """Answers at once or raises `NeedsLookup`; after `look_up`, the same question is answered at once."""

    def __init__(self, house: HouseWords) -> None:
        self.house = house
        self._looked_up: tuple[Question, Verdict] | None = None

    def __call__(self, question: Question) -> Verdict:
        looked_up, self._looked_up = self._looked_up, None
        if looked_up and looked_up[0] == question:
            return looked_up[1]
        ask = judge.in_full if judge.is_quick(question) else judge.at_once
        verdict = ask(question, self.house)
        if verdict is None:
            raise NeedsLookup(question)
        return verdict

    async def look_up(self, question: Question) -> None:
        loop = asyncio.get_running_loop()
        self._looked_up = question, await loop.run_in_executor(_SLOW_LOOKUPS, judge.in_full, question, self.house)
