"""Django's middleware never sees polls, static files or refused uploads, and a view can forget to forbid caching."""

from dataclasses import dataclass, field

from asgiref.typing import ASGI3Application, ASGIReceiveCallable, ASGISendCallable, ASGISendEvent, Scope
from csp.utils import build_policy
from django.conf import settings

_POLICY = b"content-security-policy"
# It governs documents. On these it would only add 8 KB to a student's first load.
_PARTS_OF_PAGES = (b"text/css", b"text/javascript", b"font/")


def _defaults() -> dict[bytes, bytes]:
    return {
        b"cache-control": b"no-store",  # so that Back shows the next user of a computer nothing
        _POLICY: build_policy().encode(),
        b"referrer-policy": str(settings.SECURE_REFERRER_POLICY).encode(),
        b"x-content-type-options": b"nosniff",
    }


@dataclass(frozen=True)
class SafeHeaders:
    """ASGI middleware. It gives every response each of these headers that it lacks."""

    site: ASGI3Application
    _defaults: dict[bytes, bytes] = field(default_factory=_defaults)

    async def __call__(self, scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable) -> None:
        async def completed(message: ASGISendEvent) -> None:
            if message["type"] == "http.response.start":
                given = {name.lower(): value for name, value in message["headers"]}
                if given.get(b"content-type", b"").startswith(_PARTS_OF_PAGES):
                    given[_POLICY] = b""
                lacking = (header for header in self._defaults.items() if header[0] not in given)
                message["headers"] = [*message["headers"], *lacking]
            await send(message)

        await self.site(scope, receive, completed)
