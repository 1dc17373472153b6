"""Static files are served from an address that changes with their contents, so browsers may keep them for good."""

import re
from hashlib import sha256
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import call_command
from filelock import FileLock
from servestatic.storage import CompressedStaticFilesStorage

CSS_IMPORT = re.compile(r'^@import "([\w.-]+)";', re.MULTILINE)  # of the same folder, so that its addresses still hold


class Storage(CompressedStaticFilesStorage):  # type: ignore[misc]
    """A style sheet takes in those that it imports, since each request costs a slow Chromebook 10 ms."""

    def post_process(self, paths: dict[str, Any], dry_run: bool = False, **options: Any) -> Any:
        for name in [] if dry_run else paths:
            if (sheet := Path(self.path(name))).suffix == ".css":
                sheet.write_text(_joined(sheet), encoding="utf-8")
        return super().post_process(paths, dry_run, **options)


def _joined(sheet: Path) -> str:
    return CSS_IMPORT.sub(lambda found: _joined(sheet.with_name(found[1])), sheet.read_text(encoding="utf-8"))


def version_of(*folders: Path) -> str:
    """One for all the files, so that modules import each other by their plain names and never mix two versions."""
    digest = sha256()
    for folder in folders:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:10]


def collect() -> None:
    """Minifies and compresses, at the first start of each version."""
    root = Path(settings.STATIC_ROOT)
    collected = root / f".{settings.STATIC_VERSION}"
    with FileLock(root.with_suffix(".lock")):
        if not collected.exists():
            call_command("collectstatic", clear=True, interactive=False, verbosity=0)
            collected.touch()
