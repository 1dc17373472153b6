from typing import Any

from channels.security.websocket import WebsocketDenier
from channels.sessions import CookieMiddleware
from django.urls import path, re_path

from classrooms.web.sockets.console import ConsoleConsumer
from classrooms.web.sockets.play import PlayConsumer

_play: Any = CookieMiddleware(PlayConsumer.as_asgi())
_console: Any = CookieMiddleware(ConsoleConsumer.as_asgi())
_nothing: Any = WebsocketDenier.as_asgi()

routes: list[Any] = [
    path("sockets/play/<int:session_id>/", _play),
    path("sockets/console/<int:session_id>/", _console),
    re_path("", _nothing),
]
