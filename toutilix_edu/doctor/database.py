"""Whether the database opens, is migrated and takes writes, and whether the records keep up with the log."""

from collections.abc import Iterator
from datetime import UTC, datetime

from django.db import DatabaseError, connection, transaction
from django.db.models import F
from django.utils.timesince import timesince

from classrooms.analytics import backlog
from toutilix_edu import database_trouble
from toutilix_edu.doctor.findings import Finding, failed, ok, warning
from toutilix_edu.logs.errors import kind_of

SECONDS = 3


def check() -> Iterator[Finding]:
    name = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite" and not (name.exists() and name.stat().st_size):
        yield failed(f"There is no database at {name}.", database_trouble.MIGRATE)  # connecting would make one
        return
    database_trouble.connect_directly(SECONDS)
    try:
        if trouble := database_trouble.trouble():
            yield failed(*trouble)
            return
        yield _writing()
        yield records()
    finally:
        connection.close()


def _writing() -> Finding:
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            for table in connection.introspection.django_table_names(only_existing=True):
                cursor.execute(f"DELETE FROM {connection.ops.quote_name(table)} WHERE 1 = 0")
            transaction.set_rollback(True)
    except DatabaseError as error:
        fix = (
            "Close any other program that has it open, and let the server's user write to it."
            if connection.vendor == "sqlite"
            else "Name the primary server in DATABASE_URL, and a user who owns the tables."
        )
        return failed(f"It cannot be written to: {kind_of(error.__cause__ or error)}.", fix)
    return ok(f"{connection.display_name} answers, is migrated and can be written to.")


def records() -> Finding:
    late = backlog.behind_by(backlog.unsettled(), backlog.LATE_AFTER)
    since: list[int] = list(late.annotate(since=F("oldest")).values_list("since", flat=True))
    if not since:
        return ok("The records behind the reports are up to date.")
    oldest = timesince(datetime.fromtimestamp(min(since) / 1000, UTC)).replace("\N{NO-BREAK SPACE}", " ")
    return warning(
        f"The records of {len(since)} table{'s' * (len(since) > 1)} are behind, by up to {oldest}. No move is lost.",
        "A running worker catches up by itself. If it does not, look for “Could not record” in its log.",
    )
