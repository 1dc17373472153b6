"""What is logged, and how. docs/it/troubleshooting.md describes the lines."""

import sys

from toutilix_edu import variables
from toutilix_edu.settings.environment import DEBUG

_FORMAT = variables.one_of("TOUTILIX_LOG_FORMAT", "json", "text", default="text" if sys.stderr.isatty() else "json")
_LEVEL = variables.one_of("TOUTILIX_LOG_LEVEL", "info", "warning", "error", default="warning").upper()

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "json": {"()": "toutilix_edu.logs.formats.Json"},
        "text": {"()": "toutilix_edu.logs.formats.Text"},
        "whole": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"},  # as frank as the debug pages
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "whole" if DEBUG else _FORMAT}},
    "root": {"handlers": ["console"], "level": _LEVEL},
    "loggers": {
        "django": {"handlers": [], "level": _LEVEL},
        "django.request": {"level": "INFO" if _LEVEL == "INFO" else "ERROR"},  # its warnings are 403s and 404s
        "psycopg.pool": {"level": "ERROR"},  # it would warn of each try to reconnect; the product says so once
    },
}
