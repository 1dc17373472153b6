"""Each mistake in the environment is one line. test_cli.py shows that commands print it and nothing more."""

import runpy

import pytest
from django.core.exceptions import ImproperlyConfigured

from toutilix_edu import variables

MISTAKES = {
    "PORT": ["eighty", "-1", "65536", "80.5", "٨٠"],
    "TOUTILIX_DEBUG": ["ture", "2"],
    "TOUTILIX_URL": ["http://a.example", "https://a.example/hunter2", "https://a.example:99999", "https://a.example:0"],
    "TOUTILIX_HOSTS": ["http://a.example", "a.example:8000", "a.example b.example", "*"],
    "TOUTILIX_LISTEN": ["everywhere", "127.0.0.1:8000"],
    "TOUTILIX_PROXIES": ["proxy.example", "*"],
    "TOUTILIX_SECRET_KEY": ["hunter2", "x" * 60],
    "TOUTILIX_DATA": ["~nobody-at-all/data"],
    "TOUTILIX_LOG_FORMAT": ["xml"],
    "TOUTILIX_LOG_LEVEL": ["loud"],
    "DATABASE_URL": [
        "mysql://me:hunter2@db.example/school",
        "postgres://me:hunter2@db.example",
        "postgres://me:hunter2@db.example:port/school",
        "postgres://me:12/hunter2@db.example/school",
        "postgres://me:a#hunter2@db.example/school",
        "postgres://me:hunter2@[db.example/school",
    ],
    "REDIS_URL": ["cache.example:6379", "redis://:hunter2@cache.example:99999", "redis://cache.example/hunter2"],
}


@pytest.fixture
def read(monkeypatch):
    def settings_with(**given):
        for name, value in given.items():
            monkeypatch.setenv(name, value)
        parts = ("logs", "security", "storage", "environment")  # last, since the others import its old values
        return {key: value for part in parts for key, value in run_part(part).items()}

    return settings_with


def run_part(part):
    return runpy.run_path(variables.__file__.replace("variables.py", f"settings/{part}.py"))


@pytest.mark.parametrize(("name", "value"), [(name, value) for name, values in MISTAKES.items() for value in values])
def test_a_mistake_is_one_line_that_names_the_variable_and_no_secret(read, name, value):
    with pytest.raises(ImproperlyConfigured, match=rf"\A{name} must [^\n]+\Z") as refusal:
        read(**{name: value})
    assert "hunter2" not in str(refusal.value)


def test_an_empty_variable_is_an_unset_one(read):
    found = read(**dict.fromkeys(MISTAKES.keys() - {"TOUTILIX_DATA"}, ""))
    assert (found["PORT"], found["DEBUG"], found["HOSTS"], found["REDIS_URL"]) == (8000, False, [], "")


def test_unusual_but_right_values_are_kept(read):
    key = "$" + "a made-up key " * 4
    found = read(
        TOUTILIX_SECRET_KEY=key,
        TOUTILIX_HOSTS="games.example, 10.0.0.7,[::1],",
        TOUTILIX_LOG_FORMAT="Text",
        DATABASE_URL="postgres://me:a%2Fb@one.example:5432,two.example:5433/school?sslmode=require",
    )
    assert (found["SECRET_KEY"], found["HOSTS"]) == (key, ["games.example", "10.0.0.7", "[::1]"])
    assert found["DATABASES"]["default"]["PASSWORD"] == "a/b"
    assert found["LOGGING"]["handlers"]["console"]["formatter"] == "text"


def test_a_secret_key_that_cannot_be_read(read, tmp_path):
    (key := tmp_path / "secret-key").write_bytes(b"\xff")
    with pytest.raises(ImproperlyConfigured, match="secret-key is damaged"):
        read(TOUTILIX_DATA=str(tmp_path))
    key.unlink()
    key.mkdir()
    with pytest.raises(ImproperlyConfigured, match="Cannot keep data in"):
        read()
