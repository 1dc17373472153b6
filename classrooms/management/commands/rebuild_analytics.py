from argparse import ArgumentParser
from time import monotonic
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from classrooms.analytics.rebuild import rebuild
from classrooms.models import Classroom, SessionTable

LINES_IN_A_LOG = 20


class Command(BaseCommand):
    help = "Make every record and figure again from the log and the teachers' corrections. Classes can play meanwhile."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--classroom", type=int, metavar="NUMBER", help="only this one; its address has its number")

    def handle(self, *args: Any, classroom: int | None, **options: Any) -> None:
        tables = SessionTable.objects.order_by("session__classroom_id", "pk")
        if classroom is not None:
            if not Classroom.objects.filter(pk=classroom).exists():
                raise CommandError(f"There is no classroom {classroom}.")
            tables = tables.filter(session__classroom=classroom)
        table_ids, began, failures = list(tables.values_list("pk", flat=True)), monotonic(), 0
        for done, is_recorded in enumerate(rebuild(table_ids), start=1):
            failures += not is_recorded
            self._show_progress(done, len(table_ids), monotonic() - began)
        self.stdout.write(
            f"Rebuilt the records of {len(table_ids) - failures:,} tables in {monotonic() - began:.0f} s."
        )
        if failures:
            raise CommandError(f"Could not record {failures:,} of the tables. Their reports say that they are behind.")

    def _show_progress(self, done: int, total: int, seconds: float) -> None:
        """A terminal has one line, which changes. A log file gets a line at each twentieth."""
        line = f"{done:,} of {total:,} tables ({done * 100 // total}%), about {seconds * (total / done - 1):.0f} s left"
        if self.stdout.isatty():
            self.stdout.write(f"\r{line:<60}", ending="\n" if done == total else "")
        elif done * LINES_IN_A_LOG // total > (done - 1) * LINES_IN_A_LOG // total:
            self.stdout.write(line)
        self.stdout.flush()
