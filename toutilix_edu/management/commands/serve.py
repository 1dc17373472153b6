import signal
import socket
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection
from kombu.exceptions import OperationalError

from classrooms.signin import invitations
from classrooms.web.guards import GuardedHttp
from classrooms.web.shortcuts import QuickSocket
from classrooms.web.sockets import lines
from toutilix_edu.backups import catalog
from toutilix_edu.backups.schema import Schema
from toutilix_edu.embedded import broker, network
from toutilix_edu.embedded.lock import lock_data_folder
from toutilix_edu.embedded.supervisor import supervised_worker
from toutilix_edu.garbage import Collector

# Frames over the protocol's own, far smaller limit get a refusal; past this one the socket is closed unread.
LARGEST_SOCKET_MESSAGE = 2 * 2**20
TICKS_A_LOOK_AT_MEMORY = 50  # of a tenth of a second
MOST_OPEN_FILES = 24_576  # the most that macOS grants, and twice what one process can serve


class Command(BaseCommand):
    help = "Back up and migrate the database if it is older, then run the site and a Celery worker until Ctrl-C."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=settings.PORT, help="default: $PORT or 8000")
        parser.add_argument("--lan", action="store_true", help="let other computers on the network connect")
        parser.add_argument(
            "--web-only",
            action="store_true",
            help="neither migrate nor start a worker: for PostgreSQL and Redis, where those are separate services",
        )

    def handle(self, *args: Any, port: int, lan: bool, web_only: bool, **options: Any) -> None:
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # a service manager's stop is as orderly as Ctrl-C
        with (
            suppress(KeyboardInterrupt),
            # Before the port, which a second server on the same data usually finds busy too.
            nullcontext() if web_only else lock_data_folder(otherwise="Stop it, or set TOUTILIX_DATA."),
            _listen(port, lan) as listener,
            _beside_other_services() if web_only else _embedded(),
        ):
            if lan:
                settings.ALLOWED_HOSTS.extend(network.lan_names())
            _allow_many_sockets()
            server = _server()
            self._announce(listener.getsockname()[1], lan)
            connection.close_if_unusable_or_obsolete()  # SQLite's stays open, which tells `restore` of this server
            sys.setswitchinterval(0.001)  # a commit waits for the GIL several times, by default up to 5 ms each
            server.run([listener])

    def _announce(self, port: int, lan: bool) -> None:
        address = settings.PUBLIC_URL or f"http://localhost:{port}"
        self.stdout.write(f"Toutilix Edu is running at {address}/")
        for host in network.lan_addresses() if lan else []:
            self.stdout.write(f"Students on this network open http://{host}:{port}/")
        if not invitations.any_teacher():
            self.stdout.write(f"Create the first teacher with this one-time link:\n  {address}{invitations.invite()}")
        place = settings.DATA_FOLDER if connection.vendor == "sqlite" else connection.display_name
        self.stdout.write(f"Data is in {place}. Press Ctrl-C to stop.")
        self.stdout.flush()


def _allow_many_sockets() -> None:
    """Each is an open file, and a shell usually allows only 1,024 of those until it is asked for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, MOST_OPEN_FILES)), hard))


def _listen(port: int, lan: bool) -> socket.socket:
    try:
        return network.listen(port, lan)
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on port {port} ({error}). Choose another with PORT or --port.") from None


@contextmanager
def _embedded() -> Iterator[None]:
    """Does what a larger installation leaves to services of their own."""
    call_command("migrate", verbosity=0)
    catalog.expire()  # once the database has opened; a laptop's server may run only for a lesson
    try:
        broker.declare_queue()
    except OperationalError as error:
        raise CommandError(f"Cannot reach Celery's broker ({error}). Check REDIS_URL.") from None
    with supervised_worker():
        yield


@contextmanager
def _beside_other_services() -> Iterator[None]:
    if not Schema.of_database().is_current:
        raise CommandError("The database is not ready for this version. Run `toutilix migrate` first.")
    yield


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self._collector = Collector()

    async def on_tick(self, counter: int) -> bool:
        if counter % TICKS_A_LOOK_AT_MEMORY == 0:
            self._collector.collect_if_due()
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        lines.close_all()
        await super().shutdown(sockets)


def _server() -> uvicorn.Server:
    config = uvicorn.Config(
        "toutilix_edu.asgi:application",
        http=GuardedHttp,
        ws=QuickSocket,
        ws_max_size=LARGEST_SOCKET_MESSAGE,
        ws_ping_interval=settings.CLIENT_PATIENCE / 3,
        ws_ping_timeout=settings.CLIENT_PATIENCE / 3,
        ws_per_message_deflate=False,  # it would cost almost as much as the rest of a move
        lifespan="off",
        log_config=None,
        access_log=False,
        forwarded_allow_ips=settings.PROXIES,
        server_header=False,
        timeout_keep_alive=10,  # longer than proxies and HTTP libraries wait, so that it is they who hang up
        timeout_graceful_shutdown=3,
    )
    config.load()
    return _Server(config)
