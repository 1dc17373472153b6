"""A table's rows, in a form that is the same for both databases."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from django.db import connection
from django.db.models import BooleanField, CharField, Field, IntegerField, JSONField, Model, TextField
from django.db.models.functions import Cast

from toutilix_edu.backups.archive import Rows

_ROWS_A_BATCH = 2_000
# Both databases take these just as JSON gives them. A JSON column travels as text, so its null stays apart from SQL's.
_PLAIN = (BooleanField, CharField, IntegerField, JSONField, TextField)


def fields_of(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    """By column."""
    return {str(field.column): field for field in model._meta.concrete_fields}


def read(model: type[Model]) -> Iterator[Rows]:
    fields = fields_of(model).values()
    values = [Cast(field.name, TextField()) if isinstance(field, JSONField) else field.attname for field in fields]
    rows = model._base_manager.order_by().values_list(*values).iterator(_ROWS_A_BATCH)
    while batch := list(islice(rows, _ROWS_A_BATCH)):
        yield batch


def prepared(model: type[Model], columns: list[str], batches: Iterable[list[list[Any]]]) -> Iterator[Rows]:
    """As the database's driver wants them."""
    fields = map(fields_of(model).__getitem__, columns)
    to_convert = [(place, field) for place, field in enumerate(fields) if not _is_plain(field)]
    for batch in batches:
        for place, field in to_convert:
            for row in batch:
                row[place] = field.get_db_prep_save(field.to_python(row[place]), connection)
        yield batch


def _is_plain(field: Any) -> bool:
    return _is_plain(field.target_field) if field.is_relation else isinstance(field, _PLAIN)
