"""Reads the environment. A mistake is one line that names the variable, and never quotes what may be a secret."""

import re
from ipaddress import IPv4Address
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

SHORTEST_KEY = 32
_TRUTHS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
_HOST = r"(?:[\w.-]+|\[[\da-fA-F:.]+\])"


class Variables(environ.Env):  # type: ignore[misc]
    """Left to itself, django-environ reads "ture" as false, and a secret that starts with $ as another variable."""

    def get_value(self, var: str, cast: Any = None, default: Any = environ.Env.NOTSET, **options: Any) -> Any:
        if var not in self.ENVIRON:
            return super().get_value(var, cast, default, **options)
        text = self.ENVIRON[var]
        if cast in (bool, list) and not text.strip() and default is not self.NOTSET:
            return default  # Docker Compose passes on an unset variable as an empty one
        if cast is bool and text.strip().lower() not in _TRUTHS:
            raise ImproperlyConfigured(f"{var} must be true or false.")
        if cast is list:
            return [item.strip() for item in text.split(",") if item.strip()]
        return self.parse_value(text, cast)


env = Variables()


def one_of(name: str, *choices: str, default: str) -> str:
    choice: str = env.str(name, "").strip().lower() or default
    if choice not in choices:
        raise ImproperlyConfigured(f"{name} must be {', '.join(choices[:-1])} or {choices[-1]}.")
    return choice


def whole_number(name: str, default: int, least: int, most: int) -> int:
    text = env.str(name, "").strip() or str(default)
    if not (re.fullmatch("[0-9]{1,9}", text) and least <= int(text) <= most):
        raise ImproperlyConfigured(f"{name} must be a whole number from {least} to {most}. Unset, it is {default}.")
    return int(text)


def data_folder() -> Path:
    try:
        return Path(env.str("TOUTILIX_DATA", "") or user_data_path("toutilix", appauthor=False)).expanduser().resolve()
    except RuntimeError:  # an unknown ~user, or a loop of links
        raise ImproperlyConfigured("TOUTILIX_DATA must be the path of a folder.") from None


def secret_key() -> str:
    key: str = env.str("TOUTILIX_SECRET_KEY", "")
    if key and (len(key) < SHORTEST_KEY or len(set(key)) < 5):
        raise ImproperlyConfigured(
            f"TOUTILIX_SECRET_KEY must be at least {SHORTEST_KEY} random characters. `openssl rand -hex 32` makes one."
        )
    return key


def hosts() -> list[str]:
    names: list[str] = env.list("TOUTILIX_HOSTS", default=[])
    if not all(re.fullmatch(_HOST, name, re.ASCII) for name in names):
        raise ImproperlyConfigured(
            "TOUTILIX_HOSTS must list names or addresses, separated by commas, with no http://, port or *."
        )
    return names


def listen_address() -> str:
    try:
        return str(IPv4Address(env.str("TOUTILIX_LISTEN", "") or "127.0.0.1"))
    except ValueError:
        raise ImproperlyConfigured("TOUTILIX_LISTEN must be an IPv4 address, such as 0.0.0.0.") from None


def database_url() -> str:
    url: str = env.str("DATABASE_URL", "")
    if url and not url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured("DATABASE_URL must start with postgres://. Leave it unset for SQLite.")
    return _well_formed("DATABASE_URL", url, path="/.+", form="postgres://USER:PASSWORD@HOST:PORT/NAME")


def redis_url() -> str:
    url: str = env.str("REDIS_URL", "")
    if url and not url.startswith(("redis://", "rediss://")):
        raise ImproperlyConfigured("REDIS_URL must start with redis:// or rediss://.")
    return _well_formed("REDIS_URL", url, path="/?[0-9]*", form="redis://HOST:PORT/NUMBER")


def _well_formed(name: str, url: str, path: str, form: str) -> str:
    """A stray / or # in a password would move the rest of it into the host or the name, which messages do quote."""
    try:
        parts = urlsplit(url)
        for server in parts.netloc.rpartition("@")[2].split(","):  # PostgreSQL may have stand-ins
            _ = urlsplit(f"//{server}").port
        is_whole = re.fullmatch(path, parts.path) and "@" not in parts.path + parts.query and not parts.fragment
    except ValueError:
        is_whole = False
    if url and not is_whole:
        raise ImproperlyConfigured(f"{name} must look like {form}. In a password, write / as %2F, ? as %3F, # as %23.")
    return url
