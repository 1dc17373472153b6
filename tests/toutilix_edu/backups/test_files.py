"""Files that are refused, and files that expire."""

import json
import os
from datetime import timedelta
from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from tests.releases.kept import RELEASES
from toutilix_edu.backups import catalog
from toutilix_edu.backups.archive import MANIFEST
from toutilix_edu.backups.files import written_whole
from toutilix_edu.backups.tasks import expire_backups

BACKUP = RELEASES[-1].backup
WHOLE = BACKUP.read_bytes()


@pytest.fixture(autouse=True)
def real_migrations(settings, tmp_path):
    settings.MIGRATION_MODULES, settings.DATA_FOLDER = {}, tmp_path


def changed(path, without="", **manifest):
    with ZipFile(BACKUP) as good, ZipFile(path, "w") as copy:
        for name in set(good.namelist()) - {MANIFEST, without}:
            copy.writestr(name, good.read(name))
        copy.writestr(MANIFEST, json.dumps(json.loads(good.read(MANIFEST)) | manifest))
    return path


def one_bit_flipped():
    with ZipFile(BACKUP) as good:
        at = good.getinfo("tables/live_logrow.jsonl").header_offset + 1000
    return WHOLE[:at] + bytes([WHOLE[at] ^ 1]) + WHOLE[at + 1 :]


# No test here may use the database, so each refusal comes before it is touched.
@pytest.mark.parametrize(
    "content",
    [b"", b"Dear families,", WHOLE[:-30], one_bit_flipped(), BACKUP.with_name("data-folder.zip").read_bytes()],
    ids=["empty", "text", "cut short", "one bit", "another ZIP"],
)
def test_a_damaged_or_foreign_file(tmp_path, content):
    (tmp_path / "file").write_bytes(content)
    with pytest.raises(CommandError, match="damaged, cut short or not a Toutilix Edu backup"):
        call_command("restore", tmp_path / "file", "--replace")


@pytest.mark.parametrize(
    ("changes", "refusal"),
    [
        ({"format": 2, "release": "9.0", "columns": None}, r"newer version of Toutilix Edu \(9.0\)"),
        ({"migrations": [["classrooms", "9999_later"]]}, "newer version .* classrooms.9999_later"),
        ({"columns": {"another_table": ["id"]}}, "do not match its migrations"),
        ({"without": "tables/live_logrow.jsonl"}, "damaged"),
    ],
)
def test_a_newer_or_incomplete_file(tmp_path, changes, refusal):
    with pytest.raises(CommandError, match=refusal):
        call_command("restore", changed(tmp_path / "file", **changes), "--replace")


def test_a_missing_file(tmp_path):
    with pytest.raises(CommandError, match="No such file"):
        call_command("restore", tmp_path / "missing.zip")


def test_a_key_in_the_environment_that_would_break_printed_cards(monkeypatch):
    monkeypatch.setenv("TOUTILIX_SECRET_KEY", "another key")
    with pytest.raises(CommandError, match="printed cards and passes would stop working"):
        call_command("restore", BACKUP)


def test_an_interrupted_backup_leaves_no_file(tmp_path):
    with pytest.raises(KeyboardInterrupt), written_whole(tmp_path / "backup.zip") as file:
        file.write(b"half")
        raise KeyboardInterrupt
    assert list(tmp_path.iterdir()) == []


def test_backups_expire_by_when_they_were_made_even_the_last(settings):
    folder, now, limit = catalog.folder(), timezone.now(), timedelta(days=settings.BACKUP_DAYS)
    changed(folder / "copied here today.zip", made_at=(now - limit).isoformat())
    changed(folder / "younger.zip", made_at=(younger := now - limit + timedelta(hours=1)).isoformat())
    for name, days in {"notes.txt": 999, "toutilix-damaged.sqlite3": 999, "toutilix-x.unfinished": 2}.items():
        (folder / name).touch()
        os.utime(folder / name, ((now - timedelta(days)).timestamp(),) * 2)
    (folder / "toutilix-now.unfinished").touch()
    catalog.expire()
    assert {file.name for file in folder.iterdir()} == {"younger.zip", "notes.txt", "toutilix-now.unfinished"}
    assert catalog.newest() == younger

    settings.BACKUP_DAYS -= 1
    catalog.expire()
    assert catalog.newest() is None


def test_expiry_runs_within_a_short_lesson(settings):
    [entry] = [each for each in settings.CELERY_BEAT_SCHEDULE.values() if each["task"] == expire_backups.name]
    assert entry["schedule"] <= 600
    assert "toutilix_edu.backups.tasks" in settings.CELERY_IMPORTS
