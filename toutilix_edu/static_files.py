"""Static files are served from an address that changes with their contents, so browsers may keep them for good."""

from hashlib import sha256
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from filelock import FileLock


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
