"""Python prints some errors by itself, messages and all. This sends them through the log instead."""

import logging
import sys
import threading
from types import TracebackType

logger = logging.getLogger(__name__)


def catch() -> None:
    sys.excepthook = _in_the_program
    threading.excepthook = _in_a_thread
    sys.unraisablehook = _in_a_finalizer
    logging.captureWarnings(True)
    logging.raiseExceptions = False  # a handler that cannot write would print the record's arguments
    logging.lastResort = _ToTheRoot(logging.WARNING)


class _ToTheRoot(logging.Handler):
    """For a logger that has no handler and does not pass its records up, like that of Celery's pool."""

    def emit(self, record: logging.LogRecord) -> None:
        for handler in logging.root.handlers or [logging.StreamHandler()]:  # no data can be read before Django starts
            handler.handle(record)


def _in_the_program(kind: type[BaseException], error: BaseException, stack: TracebackType | None) -> None:
    logger.critical("The program failed", exc_info=error)


def _in_a_thread(failure: threading.ExceptHookArgs) -> None:
    if failure.exc_type is not SystemExit:
        logger.error("A thread failed", exc_info=failure.exc_value)


def _in_a_finalizer(failure: "sys.UnraisableHookArgs") -> None:
    logger.error("Cleaning up failed", exc_info=failure.exc_value)
