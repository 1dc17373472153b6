"""Data that is damaged, or older or newer than the program."""

import os
import sqlite3
from contextlib import closing
from io import StringIO
from zipfile import ZipFile

import pytest
from allauth.account.models import EmailAddress
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

from classrooms.models import Teacher
from tests.releases.kept import RELEASES
from tests.support.processes import run
from tests.support.whole_school import call
from toutilix_edu.backups import catalog


def from_older_tables():
    """The sign-in library's earlier migrations stand in for an earlier release of ours."""
    call_command("migrate", verbosity=0)
    teacher = Teacher.objects.first()
    erased = EmailAddress.objects.create(user=teacher, email="erased@school.example").pk
    EmailAddress.objects.filter(pk=erased).delete()
    call_command("migrate", "account", "0006", verbosity=0)  # SQLite's table is copied, there and back
    call_command("migrate", "sessions", "zero", verbosity=0, back_up=False)
    with pytest.raises(CommandError, match="Run `toutilix migrate` first"):
        call_command("serve", "--web-only", "--port=0")

    call_command("migrate", verbosity=0, stdout=(said := StringIO()))
    path = said.getvalue().splitlines()[-1].removeprefix("Backed up to ")
    assert EmailAddress.objects.create(user=teacher, email="next@school.example").pk == erased + 1

    backups = set(catalog.folder().iterdir())
    call_command("migrate", verbosity=0)
    assert set(catalog.folder().iterdir()) == backups
    return path


def test_migrating_backs_up_the_older_tables_and_that_backup_mends_a_damaged_database(school):
    older, data = call(school, from_older_tables), school["TOUTILIX_DATA"]
    (data / "toutilix.sqlite3").write_text(damage := "This is not a database. " * 100)
    piped = 'cat "$0" | toutilix restore --replace - && toutilix backup - | cat > again.zip'
    done = run("sh", "-c", piped, older, cwd=data, **school)
    assert done.returncode == 0, done.stderr
    [kept] = data.glob("backups/*-damaged.sqlite3")
    assert kept.read_text() == damage
    with ZipFile(older) as first, ZipFile(data / "again.zip") as again:
        assert set(again.namelist()) - set(first.namelist()) == {"tables/django_session.jsonl"}
        assert again.read("tables/live_logrow.jsonl") == first.read("tables/live_logrow.jsonl") != b""


def failures_on_damage():
    """First with one table damaged, then with all of the file."""
    lines = []
    for command in ["backup"], ["serve", "--port=0"]:
        with pytest.raises((CommandError, DatabaseError)) as failure:
            call_command(*command)
        lines.append(str(failure.value))
        connection.close()
        connection.settings_dict["NAME"].write_text("This is not a database.")
    return lines


def test_a_damaged_database_gives_no_backup_and_costs_no_expired_one(school):
    file, backups = (school["TOUTILIX_DATA"] / name for name in ("toutilix.sqlite3", "backups"))
    backups.mkdir()
    (last := backups / "toutilix-before-the-summer.zip").touch()
    os.utime(last, (0, 0))
    with closing(sqlite3.connect(file)) as database:
        [page] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'live_logrow'").fetchone()
    with file.open("r+b") as opened:
        opened.seek((page - 1) * 4096)
        opened.write(b"x" * 4096)
    backup, serve = call(school, failures_on_damage)
    assert ("The database is damaged" in backup, serve) == (True, "file is not a database")
    assert list(backups.iterdir()) == [last]


def backups_without_writing():
    connection.cursor().execute("PRAGMA query_only=ON")
    with pytest.raises(CommandError, match="No such file or directory"):
        call_command("backup", f"{catalog.folder()}/unplugged/")
    call_command("backup")
    return [file.suffix for file in catalog.folder().iterdir()]


def test_a_database_that_takes_no_writes_is_backed_up_and_a_missing_folder_is_not_taken_for_a_file(school):
    assert call(school, backups_without_writing) == [".zip"]


def refusals():
    lines = []
    for command in (
        ["serve", "--port=0"],
        ["serve", "--port=0", "--web-only"],
        ["migrate"],
        ["backup"],
        ["restore", "--replace", RELEASES[-1].backup],
    ):
        with pytest.raises(CommandError) as refused:
            call_command(*command)
        lines.append(str(refused.value))
    return lines


def test_newer_data_is_refused_in_one_line_and_left_alone(school):
    file = school["TOUTILIX_DATA"] / "toutilix.sqlite3"
    with closing(sqlite3.connect(file, isolation_level=None)) as database:
        database.execute("INSERT INTO django_migrations VALUES (NULL, 'classrooms', '9999_later', '2099-01-01')")
    before = file.read_bytes()
    assert set(call(school, refusals)) == {
        "The database is from a newer version of Toutilix Edu (it has the migration classrooms.9999_later). "
        "Install that version or a later one."
    }
    assert file.read_bytes() == before
    assert list((school["TOUTILIX_DATA"] / "backups").iterdir()) == []
