"""The backups in the data folder."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.utils import timezone

from toutilix_edu.backups.archive import Backup

PREFIX, UNFINISHED = "toutilix-", ".unfinished"
ABANDONED_AFTER = timedelta(days=1)


def folder() -> Path:
    backups: Path = settings.DATA_FOLDER / "backups"
    backups.mkdir(mode=0o700, exist_ok=True)
    return backups


def new_name(ending: str = ".zip") -> str:
    return f"{PREFIX}{timezone.now():%Y-%m-%d-%H%M%S}Z{ending}"


def newest() -> datetime | None:
    return max(filter(None, map(_made_at, folder().iterdir())), default=None)


def expire() -> None:
    """Even the only backup goes, because families are told when an erased child is gone from the backups."""
    for file in folder().iterdir():
        kept_for = ABANDONED_AFTER if file.suffix == UNFINISHED else timedelta(days=settings.BACKUP_DAYS)
        with suppress(FileNotFoundError):  # another worker was quicker
            since = _made_at(file) or (_changed_at(file) if file.name.startswith(PREFIX) and file.is_file() else None)
            if since and since + kept_for <= timezone.now():
                file.unlink()


def _made_at(file: Path) -> datetime | None:
    """From inside it, so that copying or renaming a backup does not make it younger."""
    with suppress(CommandError, OSError), file.open("rb") as opened:
        return Backup(opened).manifest.made_at
    return None


def _changed_at(file: Path) -> datetime:
    return datetime.fromtimestamp(file.stat().st_mtime, UTC)
