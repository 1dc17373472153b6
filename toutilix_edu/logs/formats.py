"""One set of safe fields, written as a line of JSON or for a person to read."""

from datetime import UTC, datetime
from http import HTTPMethod
from http.client import responses
from logging import Formatter, LogRecord
from typing import Any

from django.http import HttpRequest
from pythonjsonlogger.json import JsonFormatter

from toutilix_edu.logs.errors import kind_of, safe_traceback
from toutilix_edu.logs.messages import WITHHELD, safe_message


class Json(JsonFormatter):
    def format(self, record: LogRecord) -> str:
        """The library would add the message, the traceback and every `extra` as they are."""
        return self.serialize_log_record(_fields(record))


class Text(Formatter):
    def format(self, record: LogRecord) -> str:
        fields = _fields(record)
        line = "{time} {level} {logger}: {message}".format_map(fields)
        if "status" in fields:
            line += " ({method} {route})".format_map(fields)
        return f"{line}\n{fields['traceback']}" if "traceback" in fields else line


def _fields(record: LogRecord) -> dict[str, Any]:
    fields = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
        "level": record.levelname,
        "logger": record.name,
        "message": safe_message(record),
        "source": f"{record.filename}:{record.lineno}",
        "process": record.process,
    }
    if isinstance(request := getattr(record, "request", None), HttpRequest):
        status = getattr(record, "status_code", 0)
        fields |= {
            "message": responses.get(status, fields["message"]),
            "status": status,
            "method": request.method if request.method in HTTPMethod.__members__ else WITHHELD,
            # The pattern, because the path itself may hold a token or whatever someone typed.
            "route": f"/{request.resolver_match.route}" if request.resolver_match else WITHHELD,
        }
    if record.exc_info and (error := record.exc_info[1]) is not None:
        fields |= {"error": kind_of(error), "traceback": safe_traceback(error)}
    return fields
