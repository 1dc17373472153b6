import json
from argparse import ArgumentParser, FileType
from typing import Any, BinaryIO

from django.core.management import BaseCommand

from games.lexicon.entries import name_entry, word_entry

ENTRIES = {"words": word_entry, "names": name_entry}


class Command(BaseCommand):
    help = "Judge one word or name a line, as the games would, and print one JSON object a line."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("kind", choices=ENTRIES)
        parser.add_argument("file", nargs="?", default="-", type=FileType("rb"), help="UTF-8; standard input if none")

    def handle(self, *args: Any, kind: str, file: BinaryIO, **options: Any) -> None:
        for line in file:
            text = line.decode("utf-8-sig", errors="replace").rstrip("\r\n")
            self.stdout.write(json.dumps(ENTRIES[kind](text)))
            self.stdout.flush()
