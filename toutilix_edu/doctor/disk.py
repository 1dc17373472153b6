"""Room on the disk, who may use the data folder, and the newest backup."""

import os
import shutil
import stat
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path
from shlex import quote

from django.conf import settings
from django.utils import timezone

from toutilix_edu.backups import catalog
from toutilix_edu.doctor.findings import Finding, failed, ok, warning

MEGABYTE = 10**6
LEAST_ROOM, AMPLE_ROOM = 100 * MEGABYTE, 1000 * MEGABYTE
BACKUP_IS_OLD = timedelta(days=7)


def check() -> Iterator[Finding]:
    folder: Path = settings.DATA_FOLDER
    stored = sum(file.stat().st_size for file in folder.glob("toutilix.sqlite3"))
    yield room(shutil.disk_usage(folder).free, stored)
    yield _permissions(folder)


def room(free: int, stored: int) -> Finding:
    """Erasing rewrites the embedded database, which for a while takes twice its size more."""
    text, wanted = f"{free // MEGABYTE:,} MB are free.", max(AMPLE_ROOM, 2 * stored)
    fix = f"Free at least {wanted // MEGABYTE:,} MB on the data folder's disk, or move the folder to a larger one."
    if free < LEAST_ROOM:
        return failed(f"{text} A full disk stops play.", fix)
    return warning(f"{text} A backup or an erasure may need more.", fix) if free < wanted else ok(text)


def _permissions(folder: Path) -> Finding:
    inside = folder.iterdir() if os.access(folder, os.R_OK | os.X_OK) else ()
    # SQLite's side files come and go.
    barred = [path for path in (folder, *inside) if not os.access(path, os.R_OK | os.W_OK) and os.path.lexists(path)]
    if barred:
        return failed(
            f"This user cannot read and write {barred[0]}.",
            f"Run this as the server's user. If you are, run `sudo chown -R $USER {quote(str(folder))}` and "
            f"`chmod -R u+rwX {quote(str(folder))}`, and check that the disk is not mounted read-only.",
        )
    if folder.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO):
        return warning(f"Other users of this computer can open {folder}.", f"Run `chmod 700 {quote(str(folder))}`.")
    return ok(f"Only its owner can open {folder}.")


def check_backups() -> Iterator[Finding]:
    fix = "Run `toutilix backup` every day, and keep a copy on another disk."
    newest = catalog.newest() if (settings.DATA_FOLDER / "backups").is_dir() else None  # asking would make the folder
    if newest is None:
        yield warning("The data folder holds no backup.", fix)
        return
    text = f"The newest in the data folder is from {newest:%Y-%m-%d %H:%M} UTC."
    yield warning(text, fix) if timezone.now() - newest > BACKUP_IS_OLD else ok(text)
