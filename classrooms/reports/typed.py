"""Everything that children typed in one session, as the records hold it."""

from typing import Any

from django.db.models import QuerySet

from classrooms.models import CelebrityAnswer, ClassSession, RecallAttempt, StoryWord


def typed_in(session: ClassSession) -> dict[str, list[dict[str, Any]]]:
    words = StoryWord.objects.exclude(status__in=[StoryWord.Status.NOT_PLAYED, StoryWord.Status.BLOCKED])
    recalls = RecallAttempt.objects.filter(result__in=[RecallAttempt.Result.RIGHT, RecallAttempt.Result.WRONG])
    names = CelebrityAnswer.objects.filter(status__in=[CelebrityAnswer.Status.FINAL, CelebrityAnswer.Status.REPLACED])
    return {
        "words": _listed(words, session, "first_try", "final"),
        "recalls": _listed(recalls, session, "typed"),
        "names": _listed(names, session, "typed"),
    }


def _listed(records: QuerySet[Any], session: ClassSession, *fields: str) -> list[dict[str, Any]]:
    rows = records.filter(session=session, seat__student__isnull=False).order_by("table_id", "seq")
    return [dict(zip(("student", *fields), row, strict=True)) for row in rows.values_list("seat__student", *fields)]
