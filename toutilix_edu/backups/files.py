"""Writing a file that must never be seen half written."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkstemp
from typing import IO

from toutilix_edu.backups.catalog import PREFIX, UNFINISHED


@contextmanager
def written_whole(path: Path) -> Iterator[IO[bytes]]:
    """Only its owner can read it."""
    descriptor, name = mkstemp(UNFINISHED, PREFIX, path.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
