"""What may be kept of a log record's message.

Any library may put data in a message or its arguments, so this names what is safe instead of looking for what is not.
"""

import re
import traceback
from collections.abc import Iterator, Mapping
from logging import LogRecord

from toutilix_edu.celery import app

WITHHELD = "[withheld]"
_WARNING = re.compile(r"[^\n]*?\.py:\d+: \w+Warning(?=:)")


def safe_message(record: LogRecord) -> str:
    """Call it while the record is being logged, when the code that wrote the message is still on the stack."""
    if record.name == "py.warnings":
        place_and_kind = _WARNING.match(record.getMessage())
        return place_and_kind[0] if place_and_kind else WITHHELD
    if not (isinstance(record.msg, str) and _is_written_in_source(record.msg)):
        return type(record.msg).__name__ if isinstance(record.msg, BaseException) else WITHHELD
    if not record.args:
        return record.msg
    try:
        if not isinstance(record.args, Mapping):
            return record.msg % tuple(map(_safe, record.args))
        by_name = {key: _safe(value) for key, value in record.args.items()}
        return record.msg % (by_name if "%(" in record.msg else WITHHELD)  # a lone dict's keys are data too
    except (TypeError, ValueError, KeyError):  # logging would complain by printing the arguments
        return record.msg


def _is_written_in_source(text: str) -> bool:
    """As a literal or a module's constant. An f-string, a join or an exception's message is neither."""
    return any(
        any(text is constant for constant in frame.f_code.co_consts)
        or any(text is value and name.isupper() for name, value in list(frame.f_globals.items()))
        for frame, _ in traceback.walk_stack(None)
    )


def _safe(value: object) -> object:
    if isinstance(value, BaseException):
        return type(value).__name__
    if value is None or type(value) in (bool, int, float):
        return value
    if type(value) is str and (value in app.tasks or value in _names_of(BaseException)):
        return value
    return WITHHELD


def _names_of(kind: type[BaseException]) -> Iterator[str]:
    yield kind.__name__
    for subclass in kind.__subclasses__():
        yield from _names_of(subclass)
