import logging
import os
import sys
from importlib import import_module
from typing import Any

from celery import Celery
from celery.signals import setup_logging
from django.core.exceptions import ImproperlyConfigured

from toutilix_edu.logs import strays

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "toutilix_edu.settings")

app = Celery("toutilix_edu")
app.config_from_object("django.conf:settings", namespace="CELERY")
import_module("toutilix_edu.signs_of_life")


@app.on_configure.connect
def load_settings(**details: Any) -> None:
    """Ends the program with one line if a variable is wrong, be it `toutilix` or `celery`."""
    try:
        import_module(os.environ["DJANGO_SETTINGS_MODULE"])
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except ModuleNotFoundError as error:
        if not f"{os.environ['DJANGO_SETTINGS_MODULE']}.".startswith(f"{error.name}."):
            raise
        sys.exit("DJANGO_SETTINGS_MODULE names no module. Unset it.")


@setup_logging.connect
def _keep_djangos_logging(loglevel: int, **details: Any) -> None:
    """With a receiver here, Celery adds no handlers of its own, which would quote a failed task's error."""
    strays.catch()
    if loglevel != logging.WARNING:  # which is what it passes without --loglevel
        logging.root.setLevel(loglevel)
