"""What each game counts for the whole class, and what it can praise a table for."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

from django.db.models import Q

from classrooms.models import CelebrityAnswer, ClassSession, StoryWord
from classrooms.reports.finished import Deal, tables_of
from classrooms.reports.projector.frames import BestName, Total
from classrooms.reports.stories import record_key
from classrooms.reports.summary import Summary
from games.rules.story.game import STORY
from games.rules.wes_x_can.game import WES_X_CAN

Verdict = CelebrityAnswer.Verdict

BEST_NAMES = 6
_VERIFIED = Verdict.LISTED, Verdict.CELEBRITY


@dataclass(frozen=True, slots=True)
class Feats:
    totals: list[Total]
    strengths: dict[int, dict[str, float]]  # by table id, then award


def read_feats(session: ClassSession, deals: dict[Deal, int]) -> Feats:
    return {STORY.slug: _story_feats, WES_X_CAN.slug: _name_feats}[session.game](session, deals)


def best_names(summary: Summary) -> list[BestName]:
    """Only names that won at their table, since the rest are private, and only in the spelling that was counted.

    No child has two, so that more are cheered.
    """
    best: dict[str, BestName] = {}
    flagged = {text.key for text in summary.flagged}
    for name in sorted(_names(summary.deals), key=lambda name: -name.worth):
        if _won(name) and name.verdict in _VERIFIED and name.form and record_key(name.table, name.seq) not in flagged:
            author = summary.names.get(name.seat__student, "")
            if all(author != other.author for other in best.values()):
                best.setdefault(name.form.casefold(), BestName(name.form, name.letters, author))
    return sorted(list(best.values())[:BEST_NAMES], key=lambda name: name.name.casefold())


def _story_feats(session: ClassSession, deals: dict[Deal, int]) -> Feats:
    """Words count as soon as they are played, since a count gives none of them away."""
    played = StoryWord.objects.filter(Q(session=session) | Q(table__in=tables_of(deals)), sentence__isnull=False)
    played = played.filter(seat__computer="")
    rows = played.values_list("table", "deal", "session", "sentence", "seat", "final", "kind", named=True)
    words = [word for word in rows if word.session == session.pk or (word.table, word.deal) in deals]
    totals = [
        Total("words", len(words)),
        Total("sentences", len({(word.table, word.deal, word.sentence) for word in words})),
        Total("stories", len({(word.table, word.deal) for word in words} & deals.keys())),
    ]
    return Feats(totals, {table: _story_strengths(own) for table, own in _by_table(words).items()})


def _story_strengths(words: list[Any]) -> dict[str, float]:
    sentences = Counter((word.deal, word.sentence) for word in words)
    content = [word.final.lower() for word in words if word.kind == StoryWord.Kind.CONTENT]
    return {
        "long_words": max(map(len, content), default=0),
        "long_sentences": max(sentences.values()),
        "teamwork": _evenness(words),
        "different_words": len(set(content)),
        "characters": sum(word.kind in (StoryWord.Kind.NAME, StoryWord.Kind.INVENTED) for word in words),
        "long_stories": max(Counter(word.deal for word in words).values()),
        "many_sentences": len(sentences),
        "many_words": len(words),
    }


def _name_feats(session: ClassSession, deals: dict[Deal, int]) -> Feats:
    names = _names(deals)
    totals = [
        Total("names", len(names)),
        Total("letters", sum(len(name.letters) for name in names)),
        Total("rounds", len(deals)),
    ]
    return Feats(totals, {table: _name_strengths(own) for table, own in _by_table(names).items()})


def _name_strengths(names: list[Any]) -> dict[str, float]:
    return {
        "many_letters": max(len(name.letters) for name in names),
        "bids": sum(name.bid is not None for name in names),
        "teamwork": _evenness(names),
        "cards": sum(name.worth for name in names if _won(name)),
        "long_names": max(len(name.form) for name in names),
        "counting": sum(bool(name.counted_right) for name in names),
        "different_names": len({name.form.casefold() for name in names}),
        "many_names": len(names),
    }


def _names(deals: dict[Deal, int]) -> list[Any]:
    final = CelebrityAnswer.objects.filter(table__in=tables_of(deals), status=CelebrityAnswer.Status.FINAL)
    fields = "table deal seq seat seat__student form letters worth bid outcome verdict counted_right"
    rows = final.filter(taken_back=False).order_by("table_id", "seq").values_list(*fields.split(), named=True)
    return [name for name in rows if (name.table, name.deal) in deals]


def _won(name: Any) -> bool:
    return bool(name.outcome == CelebrityAnswer.Outcome.ACCEPTED)


def _evenness(records: list[Any]) -> float:
    shares = Counter(record.seat for record in records).values()
    return min(shares) / max(shares) if len(shares) > 1 else 0


def _by_table(records: list[Any]) -> dict[int, list[Any]]:
    tables = defaultdict(list)
    for record in records:
        tables[record.table].append(record)
    return tables
