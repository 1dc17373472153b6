"""The reports, with a school year of data."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import django

from bench.figures import Figure


def run(quick: bool) -> list[Figure]:
    """Always on a database of its own, whatever the environment names."""
    with TemporaryDirectory(prefix="toutilix-bench-") as many, TemporaryDirectory(prefix="toutilix-bench-") as few:
        os.environ.update(TOUTILIX_DATA=many, DJANGO_SETTINGS_MODULE="bench.settings", DATABASE_URL="", REDIS_URL="")
        django.setup()
        from bench.reports.suite import measure  # it imports the models

        return measure(Path(many), Path(few), quick)
