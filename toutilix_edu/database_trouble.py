"""Why the database cannot be used, for `toutilix doctor` and for any command that fails on it."""

from django.core.management import CommandError
from django.db import Error, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper

from toutilix_edu.backups.schema import Schema

MIGRATE = "Run `toutilix serve` or `toutilix migrate` first."


def connect_directly(seconds: int) -> None:
    """Replaces this thread's connection. A pool would keep trying, and then not say why it failed."""
    direct: BaseDatabaseWrapper = connection.copy()
    if direct.settings_dict["OPTIONS"].pop("pool", None):
        direct.settings_dict["OPTIONS"]["connect_timeout"] = seconds
    else:
        direct.settings_dict["OPTIONS"]["timeout"] = seconds
    connections["default"] = direct


def trouble() -> tuple[str, str] | None:
    """What is wrong, and the fix."""
    database = f"The database {connection.settings_dict['NAME']}"
    try:
        tables = connection.introspection.table_names()
        schema = Schema.of_database()
    except CommandError:
        return f"{database} is from a newer version of Toutilix Edu.", "Install that version or a later one."
    except Error as error:  # before any row is read, so it can quote nothing of a child's; nor does it quote a password
        reason = str(error).strip().partition("\n")[0]
        if connection.vendor == "sqlite":
            return f"{database} cannot be opened ({reason}).", "Check TOUTILIX_DATA, or restore a backup."
        return f"{database} cannot be opened ({reason}).", "Start PostgreSQL, or check DATABASE_URL."
    if not tables:
        return f"{database} is empty.", MIGRATE
    if not schema.is_current:
        return f"{database} is from an older version.", MIGRATE
    return None
