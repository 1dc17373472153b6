"""Copies a database's first classroom with one statement a table, whatever tables and columns the models have."""

from __future__ import annotations

from typing import Any

from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import AutoField, Field, Max, Model

from classrooms.models import Classroom
from games.live.models import Table


class Cloner:
    """Make it while there is one classroom. Copy `n` has the first one's keys, raised by `n` times the highest.

    Ids inside JSON stay the original's. Pages do not read them, but only the original can be recorded again.
    """

    def __init__(self) -> None:
        self._models = _parts_of_a_classroom()
        self._highest = {
            model: model._base_manager.aggregate(highest=Max("pk"))["highest"] or 0
            for model in self._models
            if isinstance(model._meta.pk, AutoField)
        }
        self._made = 1

    def grow_to(self, classrooms: int) -> None:
        for copy in range(self._made, classrooms):
            with transaction.atomic(), connection.cursor() as cursor:
                for model in self._models:
                    cursor.execute(self._statement(model, copy))
        self._made = classrooms
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), self._models):
                cursor.execute(statement)

    def _statement(self, model: type[Model], copy: int) -> str:
        quote, fields = connection.ops.quote_name, model._meta.concrete_fields
        table, key = quote(model._meta.db_table), next(field for field in fields if self._stride(field) is not None)
        return (
            f"INSERT INTO {table} ({', '.join(quote(field.column) for field in fields)})"
            f" SELECT {', '.join(self._value(field, copy) for field in fields)}"
            f" FROM {table} WHERE {quote(key.column)} <= {self._stride(key)}"
        )

    def _value(self, field: Field[Any, Any], copy: int) -> str:
        column = connection.ops.quote_name(field.column)
        if stride := self._stride(field):
            return f"{column} + {copy * stride}"
        if field.unique and field.max_length:
            return f"SUBSTR('{copy}-' || {column}, 1, {field.max_length})"
        return column

    def _stride(self, field: Field[Any, Any]) -> int | None:
        """None unless it is a copied row's key, or points at one."""
        if field.is_relation:
            return self._stride(field.target_field)
        return self._highest.get(field.model) if field.primary_key else None


def _parts_of_a_classroom() -> list[type[Model]]:
    parts: list[type[Model]] = [Classroom, Table]
    for part in parts:  # the list grows as it is read
        for model in apps.get_models(include_auto_created=True):
            if model not in parts and any(field.related_model is part for field in model._meta.concrete_fields):
                parts.append(model)
    return parts
