from argparse import ArgumentParser
from pathlib import Path
from typing import Any
from warnings import catch_warnings

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError

from classrooms.roster.reading.reader import entries_as_guessed, read_file
from classrooms.roster.reading.tables import Table


class Command(BaseCommand):
    help = "Print the students in a class list (text, CSV or .xlsx) as first<TAB>last lines. Nothing is stored."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--sheet", help="the sheet to read; the likeliest one if none")
        parser.add_argument("--section", default="", help="the section to read; all if none")

    def handle(self, *args: Any, file: Path, sheet: str | None, section: str, verbosity: int, **options: Any) -> None:
        try:
            with file.open("rb") as opened, catch_warnings(action="ignore"):  # openpyxl warns of styles it lacks
                tables = read_file(opened)
            table = _chosen(tables, sheet, section)
            entries = entries_as_guessed(table, section)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        except ValidationError as error:
            raise CommandError(error.messages[0]) from None
        if len(tables) > 1 and sheet is None:
            self.stderr.write(f"Read the sheet “{table.sheet}”. Choose another with --sheet.")
        for entry in entries:
            if entry.name and not entry.skip:
                self.stdout.write("\t".join(entry.name))
            elif entry.is_faulty or verbosity > 1:
                self.stderr.write(f"Skipped row {entry.row}: {entry.skip}")


def _chosen(tables: list[Table], sheet: str | None, section: str) -> Table:
    table = next((table for table in tables if sheet in (None, table.sheet)), None)
    if table is None:
        raise CommandError(f"No sheet is named “{sheet}”. Found: {', '.join(each.sheet for each in tables) or 'none'}.")
    if section and section not in table.sections:
        raise CommandError(f"No section is named “{section}”. Found: {', '.join(table.sections) or 'none'}.")
    return table
