"""Finds text whatever its case and accents.

SQLite and PostgreSQL agree on the case of ASCII letters and on little else. So the database matches ASCII, and the
few texts that have other letters are matched here. Partial indexes keep those at hand.
"""

from collections.abc import Sequence
from typing import Any

from django.db.models import Q, QuerySet

from classrooms.models.accents import accented
from games.rules.text import plain, tidy


def containing(records: QuerySet[Any], fields: Sequence[str], text: str) -> Q:
    """Which of the records have the text in any of these fields."""
    wanted = plain(tidy(text)) or text
    rows = records.filter(accented(*fields)).values_list(*fields).distinct()
    texts = {each for row in rows for each in row if not each.isascii()}
    matches = [each for each in texts if wanted in plain(each)]
    found = Q()
    for field in fields:
        found |= Q(**{f"{field}__icontains": wanted})
        if matches:
            found |= Q(**{f"{field}__in": matches})
    return found
