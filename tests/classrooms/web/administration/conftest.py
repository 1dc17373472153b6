import socket
from email import message_from_bytes, policy
from queue import Queue

import pytest
from aiosmtpd.controller import Controller
from django.core.cache import cache

from tests.support.accounts import signed_in


@pytest.fixture(autouse=True)
def fresh_tries():
    cache.clear()
    yield
    cache.clear()


@pytest.fixture
def head(db):
    return signed_in("head@school.example", is_administrator=True)


@pytest.fixture
def pat(db):
    return signed_in("pat@school.example")


@pytest.fixture
def lee(db):
    return signed_in("lee@school.example")


@pytest.fixture
def dead_mail_server(settings):
    """Its port is held, but nothing listens there."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        settings.SENDS_EMAIL, settings.EMAIL_BACKEND = True, "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = held.getsockname()
        yield held


class Inbox(Queue):
    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.put(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    def next(self):
        message = self.get(timeout=20)
        return message["To"], message.get_content()


@pytest.fixture
def inbox(dead_mail_server, settings):
    dead_mail_server.close()
    server = Controller(Inbox(), settings.EMAIL_HOST, settings.EMAIL_PORT, server_hostname="localhost")
    server.start()
    yield server.handler
    server.stop()
