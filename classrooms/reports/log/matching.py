"""Finds text whatever its case and accents.

SQLite and PostgreSQL agree on the case of ASCII letters and on little else. So the database matches ASCII, and the
few texts that have other letters are matched here.
"""

from collections.abc import Sequence
from typing import Any

from django.db.models import Func, IntegerField, Q, QuerySet
from django.db.models.functions import Length
from django.db.models.lookups import GreaterThan

from games.rules.text import plain, tidy


class Bytes(Func):
    function = "OCTET_LENGTH"
    output_field = IntegerField()

    def as_sqlite(self, compiler: Any, connection: Any, **extra: Any) -> Any:
        return self.as_sql(compiler, connection, template="LENGTH(CAST(%(expressions)s AS BLOB))", **extra)


def containing(records: QuerySet[Any], fields: Sequence[str], text: str) -> Q:
    """Which of the records have the text in any of these fields."""
    wanted = plain(tidy(text)) or text
    accented = records.filter(Q(*(GreaterThan(Bytes(field), Length(field)) for field in fields), _connector=Q.OR))
    texts = {each for row in accented.values_list(*fields).distinct() for each in row if not each.isascii()}
    matches = [each for each in texts if wanted in plain(each)]
    found = Q()
    for field in fields:
        found |= Q(**{f"{field}__icontains": wanted}) | Q(**{f"{field}__in": matches})
    return found
