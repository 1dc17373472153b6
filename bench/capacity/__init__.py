"""10,000 students on one web process."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

import django

from bench.figures import Figure

SETTINGS = "toutilix_edu.settings"


def run(quick: bool) -> list[Figure]:
    """Always on a database of its own, whatever the environment names."""
    with TemporaryDirectory(prefix="toutilix-bench-") as data:
        os.environ.update(TOUTILIX_DATA=data, DJANGO_SETTINGS_MODULE=SETTINGS, DATABASE_URL="", REDIS_URL="")
        django.setup()
        from bench.capacity import suite  # it imports the models

        size = suite.QUICK if quick else suite.FULL
        return suite.measure(Path(data), size._replace(classes=int(os.environ.get("CLASSES", size.classes))))
