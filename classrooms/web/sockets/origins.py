"""A browser sends its cookies with a socket or a poll whichever page asks, so the page must be one of ours."""

from dataclasses import dataclass
from typing import Any

from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.http.request import split_domain_port, validate_host

deny: Any = WebsocketDenier.as_asgi()


def is_from_our_page(scope: dict[str, Any]) -> bool:
    """Channels' own validator would also take a page on another port of this machine."""
    headers = dict(scope["headers"])
    origin, host = (headers.get(name, b"").decode("latin-1") for name in (b"origin", b"host"))
    if settings.PUBLIC_URL:
        return bool(origin == settings.PUBLIC_URL.removesuffix(":443"))
    scheme = "https" if scope["scheme"] in ("https", "wss") else "http"
    return origin == f"{scheme}://{host}" and validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)


@dataclass(frozen=True)
class OnlyFromOurPages:
    """ASGI middleware for sockets."""

    sockets: Any

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        await (self.sockets if is_from_our_page(scope) else deny)(scope, receive, send)
