"""The file: a ZIP of a manifest, the secret key and each table's rows as JSON lines. Every later release reads it."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import IO, Any, Final
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.core.management import CommandError
from msgspec import DecodeError, Struct, json

FORMAT: Final = 1
MANIFEST, KEY = "toutilix-backup.json", "secret-key"
_BYTES_A_BATCH = 2**20

Rows = Sequence[Sequence[Any]]


class Versioned(Struct):
    """All that a manifest of any format is sure to have."""

    format: int
    release: str


class Manifest(Versioned):
    made_at: datetime
    migrations: list[tuple[str, str]]
    columns: dict[str, list[str]]  # by table
    last_ids: dict[str, int]  # by table: the highest ever given out, erased or not


def write(file: IO[bytes], manifest: Manifest, key: str, tables: Iterable[tuple[str, Iterable[Rows]]]) -> None:
    encode = json.Encoder().encode_lines
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for table, batches in tables:
            with archive.open(_member(table), "w", force_zip64=True) as member:
                for batch in batches:
                    member.write(encode(batch))
        archive.writestr(KEY, key)
        archive.writestr(MANIFEST, json.format(json.encode(manifest)))  # last, so an interrupted file has none


class Backup:
    def __init__(self, file: IO[bytes]) -> None:
        with _reading():
            self._zip = ZipFile(file)
            text = self._zip.read(MANIFEST)
            if (made_by := json.decode(text, type=Versioned)).format > FORMAT:
                raise CommandError(f"The backup is from a newer version of Toutilix Edu ({made_by.release}). Upgrade.")
            self.manifest = json.decode(text, type=Manifest)
            self.key = self._zip.read(KEY).decode()

    def verify(self) -> None:
        """Every table is there, and matches its checksum."""
        with _reading():
            for table in self.manifest.columns:
                with self._zip.open(_member(table)) as member:
                    while member.read(_BYTES_A_BATCH):
                        pass

    def rows(self, table: str) -> Iterator[list[list[Any]]]:
        decode = json.Decoder(list[Any]).decode_lines
        with _reading(), self._zip.open(_member(table)) as member:
            while lines := member.read(_BYTES_A_BATCH):
                yield decode(lines + member.readline())


def _member(table: str) -> str:
    return f"tables/{table}.jsonl"


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    # `zipfile` raises a RuntimeError for a password or a compression that it lacks.
    except (BadZipFile, zlib.error, DecodeError, EOFError, KeyError, OSError, RuntimeError, ValueError):
        raise CommandError("The file is damaged, cut short or not a Toutilix Edu backup.") from None
