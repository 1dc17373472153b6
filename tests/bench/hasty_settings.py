"""A server with the mistake that the fault run exists to catch: it acknowledges a move before its commit."""

from django.apps import AppConfig

from bench.faults.settings import *  # noqa: F403

INSTALLED_APPS = [*INSTALLED_APPS, "tests.bench.hasty_settings.Haste"]  # noqa: F405


class Haste(AppConfig):
    name = "tests.bench"

    def ready(self):
        from games.live.writer import LogWriter

        commit = LogWriter.commit

        async def acknowledge_at_once(writer, rows):
            commit(writer, rows)
            return True

        LogWriter.commit = acknowledge_at_once
