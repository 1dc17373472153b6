import signal
from socket import socket

import pytest
from django.core.management import CommandError, call_command

from tests.support.servers import EMAIL


@pytest.fixture(autouse=True)
def no_sign_in(monkeypatch):
    monkeypatch.delenv("TOUTILIX_EMAIL", raising=False)
    monkeypatch.delenv("TOUTILIX_PASSWORD", raising=False)
    handler = signal.getsignal(signal.SIGTERM)
    yield
    signal.signal(signal.SIGTERM, handler)


@pytest.mark.parametrize(
    ("option", "error"),
    [
        *((f"--students={size}", "whole number from 2 to 200") for size in ("1", "0", "-3", "201", "2.5", "many")),
        ("--game=chess", "invalid choice"),
        ("--url=localhost:8000", "the site's address"),
        ("--url=http://localhost:8000/classrooms/", "the site's address"),
    ],
)
def test_a_silly_option_gets_a_clear_error(option, error):
    with pytest.raises(CommandError, match=error):
        call_command("simulate", option)


def test_a_site_needs_the_right_sign_in(server, monkeypatch):
    with pytest.raises(CommandError, match="Give --email or set TOUTILIX_EMAIL"):
        call_command("simulate", url=server.url)
    with pytest.raises(CommandError, match="Set TOUTILIX_PASSWORD"):
        call_command("simulate", url=server.url, email=EMAIL)
    monkeypatch.setenv("TOUTILIX_PASSWORD", "not the password")
    with pytest.raises(CommandError, match="Could not sign in with that email and password"):
        call_command("simulate", url=server.url, email=EMAIL)


def test_a_site_that_is_down_gets_a_clear_error(monkeypatch):
    monkeypatch.setenv("TOUTILIX_PASSWORD", "any")
    with socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        with pytest.raises(CommandError, match="Cannot use the site"):
            call_command("simulate", url=f"http://127.0.0.1:{not_listening.getsockname()[1]}", email=EMAIL)
