"""The tables that some migrations made, which may be older than today's models."""

from collections.abc import Collection
from functools import cached_property
from typing import Any, Self

from django.core.management import CommandError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.migrations.state import StateApps
from django.db.models import Model


class Schema:
    def __init__(self, migrations: Collection[tuple[str, str]], holder: str) -> None:
        """Refuses migrations that this version does not know, which `holder` must have from a newer one."""
        self.migrations = sorted(migrations)
        loader = MigrationLoader(None)
        replaced = (key for squashed in loader.disk_migrations.values() for key in squashed.replaces)
        if unknown := sorted(set(migrations).difference(loader.disk_migrations, replaced)):
            raise CommandError(
                f"{holder} is from a newer version of Toutilix Edu (it has the migration {'.'.join(unknown[0])}). "
                "Install that version or a later one."
            )
        self._graph = loader.graph
        self._nodes = [key for key in self.migrations if key in loader.graph.nodes]

    @classmethod
    def of_database(cls) -> Self:
        return cls(MigrationRecorder(connection).applied_migrations(), "The database")

    @property
    def is_current(self) -> bool:
        return len(self._nodes) == len(self._graph.nodes)

    @cached_property
    def tables(self) -> dict[str, type[Model]]:
        models = self._apps.get_models(include_auto_created=True)
        return {model._meta.db_table: model for model in models if model._meta.managed and not model._meta.proxy}

    def rows_of(self, name: str) -> Any:
        """The manager of one of the classrooms' models, as it was then."""
        return self._apps.get_model("classrooms", name)._base_manager

    @property
    def has_our_tables(self) -> bool:
        return any(app == "classrooms" for app, _ in self._nodes)

    def holds_a_school(self) -> bool:
        return self.has_our_tables and any(self.rows_of(name).exists() for name in ("Teacher", "Classroom"))

    def create(self) -> None:
        """In an empty database."""
        wanted = set(self._nodes)
        executor = MigrationExecutor(connection)
        whole_plan = executor.migration_plan(self._graph.leaf_nodes())
        executor.migrate(self._nodes, [step for step in whole_plan if (step[0].app_label, step[0].name) in wanted])

    @cached_property
    def _apps(self) -> StateApps:
        apps: StateApps = self._graph.make_state(self._nodes).apps
        return apps
