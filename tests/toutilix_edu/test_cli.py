"""Mistakes in setting up."""

import socket
from importlib.metadata import version

import pytest

from tests.support.processes import run


def only_line(*arguments, **variables):
    result = run("toutilix", *arguments, **variables)
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    return line


def test_a_command_on_an_empty_data_folder_says_what_to_run_first(tmp_path):
    assert "Run `toutilix serve` or `toutilix migrate` first" in only_line("invite_teacher", TOUTILIX_DATA=tmp_path)
    assert run("toutilix", "migrate", TOUTILIX_DATA=tmp_path).returncode == 0
    assert "/welcome/" in run("toutilix", "invite_teacher", TOUTILIX_DATA=tmp_path).stdout


def test_a_data_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    assert only_line("serve", PORT=0, TOUTILIX_DATA=tmp_path / "file").startswith("Cannot keep data in")


def test_a_damaged_database_is_named_and_left_alone(tmp_path):
    database = tmp_path / "toutilix.sqlite3"
    database.write_text("This is not a database.")
    assert f"{database} cannot be opened" in only_line("serve", PORT=0, TOUTILIX_DATA=tmp_path)
    assert database.read_text() == "This is not a database."


@pytest.mark.parametrize("variable", ["DATABASE_URL", "REDIS_URL"])
def test_a_url_of_the_wrong_kind_is_named_but_not_shown(tmp_path, variable):
    line = only_line("serve", PORT=0, TOUTILIX_DATA=tmp_path, **{variable: "other://me:hunter2@localhost"})
    assert line.startswith(f"{variable} must start with")
    assert "hunter2" not in line


def test_a_redis_that_is_not_running(tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"redis://127.0.0.1:{deaf.getsockname()[1]}/0"
        assert only_line("serve", PORT=0, TOUTILIX_DATA=tmp_path, REDIS_URL=url).endswith("Check REDIS_URL.")


@pytest.mark.parametrize("command", ["toutilix help", "toutilix judge words", "celery --app=toutilix_edu worker"])
def test_any_command_names_a_bad_variable(tmp_path, command):
    result = run(*command.split(), TOUTILIX_DATA=tmp_path, PORT="eighty")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == "PORT must be a whole number from 0 to 65535. Unset, it is 8000.\n"


def test_the_version_is_the_products_and_needs_no_settings(tmp_path):
    result = run("toutilix", "--version", TOUTILIX_DATA=tmp_path / "data", PORT="eighty")
    assert result.stdout == f"Toutilix Edu {version('toutilix-edu')}\n"
    assert list(tmp_path.iterdir()) == []
