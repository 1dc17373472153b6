from typing import Any

from channels.sessions import CookieMiddleware
from django.urls import path, re_path

from classrooms.web.sockets.base import SessionConsumer
from classrooms.web.sockets.check import CheckConsumer
from classrooms.web.sockets.console import ConsoleConsumer
from classrooms.web.sockets.origins import deny
from classrooms.web.sockets.play import PlayConsumer
from classrooms.web.sockets.polling import OverHttp

_CONSUMERS: dict[str, type[SessionConsumer]] = {
    "sockets/play/<int:session_id>/": PlayConsumer,
    "sockets/console/<int:session_id>/": ConsoleConsumer,
    "sockets/check/": CheckConsumer,
}
_with_cookies: Any = CookieMiddleware

routes: list[Any] = [
    *(path(address, _with_cookies(consumer.as_asgi())) for address, consumer in _CONSUMERS.items()),
    re_path("", deny),
]


def http_routes(pages: Any) -> list[Any]:
    """The same consumers at the same addresses, for browsers that cannot open a socket, and then Django's pages."""
    fallbacks = [path(address, _with_cookies(OverHttp(consumer))) for address, consumer in _CONSUMERS.items()]
    return [*fallbacks, re_path("", pages)]
