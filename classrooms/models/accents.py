"""Telling in SQL which texts have a letter outside ASCII: they have more bytes than letters."""

from typing import Any

from django.db.models import Func, Index, IntegerField, Q
from django.db.models.functions import Length
from django.db.models.lookups import GreaterThan


class Bytes(Func):
    function = "OCTET_LENGTH"
    output_field = IntegerField()

    def as_sqlite(self, compiler: Any, connection: Any, **extra: Any) -> Any:
        return self.as_sql(compiler, connection, template="LENGTH(CAST(%(expressions)s AS BLOB))", **extra)


def accented(*fields: str) -> Q:
    return Q(*(GreaterThan(Bytes(field), Length(field)) for field in fields), _connector=Q.OR)


def accented_index(name: str, *fields: str) -> Index:
    """It holds the texts too. Otherwise SQLite prefers any index that does, and reads every row."""
    return Index(fields=["session", *fields], condition=accented(*fields), name=name)
