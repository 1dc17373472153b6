"""An error as its types, codes and stack frames. Its message, notes and arguments may quote anything."""

import errno
import traceback
from collections.abc import Iterator


def safe_traceback(error: BaseException) -> str:
    return "\n".join(_lines(error, seen=set()))


def kind_of(error: BaseException) -> str:
    """With the system's, SQLite's or PostgreSQL's own code, which says most of what the message would."""
    kind = type(error)
    name = f"{kind.__module__}.{kind.__qualname__}".removeprefix("builtins.")
    if isinstance(error, ImportError) and error.name:
        return f"{name} ({error.name})"
    number = error.errno if isinstance(error, OSError) else None
    code = errno.errorcode.get(number or 0) or getattr(error, "sqlite_errorname", getattr(error, "sqlstate", None))
    return f"{name} ({code})" if code else name


def _lines(error: BaseException, seen: set[int]) -> Iterator[str]:
    seen.add(id(error))
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for cause in (error.__cause__ or (None if error.__suppress_context__ else error.__context__), *members):
        if cause is not None and id(cause) not in seen:
            yield from _lines(cause, seen)
            yield "That led to this:"
    yield "Traceback (most recent call last):"
    for frame, line in traceback.walk_tb(error.__traceback__):
        yield f'  File "{frame.f_code.co_filename}", line {line}, in {frame.f_code.co_name}'
    yield kind_of(error)
