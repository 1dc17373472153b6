"""A school's web filter, as a real proxy in front of a test's own servers."""

import socket
from base64 import b64encode
from contextlib import closing, contextmanager, suppress
from hashlib import sha1
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import cycle
from select import select
from threading import Thread

_HANDSHAKE = b"258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
_PER_HOP = {"connection", "transfer-encoding", "content-length"}


class WebFilter(ThreadingHTTPServer):
    """It holds each answer until it is whole, caches every GET of a socket's address, and takes servers in turn.

    `sockets` is "open", "refused", "swallowed" (no answer), "mute" (opened, then nothing) or "one_way" (only down).
    It may be changed at any time. While `blocks_posts`, a block page stands in for the fallback's answers.
    """

    request_queue_size = 64

    def __init__(self, servers, sockets):
        super().__init__(("127.0.0.1", 0), _Request)
        self.url = f"http://localhost:{self.server_port}"
        self.ports = cycle([server.port for server in servers])
        self.sockets, self.blocks_posts = sockets, False
        self.answers_to_lose = 0  # to moves, which the server has made by then
        self.cache = {}

    def handle_error(self, request, client_address):
        """Browsers hang up on waiting polls."""


class _Request(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.headers["Upgrade"]:
            self._filter_socket()
        elif self.path.startswith("/sockets/"):
            self._answer(*self.server.cache.setdefault(self.path, self._fetch()))
        else:
            self._answer(*self._fetch())

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.server.blocks_posts:
            return self._answer(200, [("Content-Type", "text/html")], b"<h1>Blocked by your district</h1>")
        answer = self._fetch(body)
        if b'"move"' in body and self.server.answers_to_lose:
            self.server.answers_to_lose -= 1
            answer = 502, [], b""
        return self._answer(*answer)

    def log_message(self, *line):
        pass

    def _fetch(self, body=None):
        with suppress(OSError, HTTPException), closing(HTTPConnection("127.0.0.1", next(self.server.ports))) as origin:
            origin.request(self.command, self.path, body, dict(self.headers))
            response = origin.getresponse()
            return response.status, response.getheaders(), response.read()
        return 502, [], b""

    def _answer(self, status, headers, body):
        self.send_response_only(status)
        for name, value in headers:
            if name.lower() not in _PER_HOP:
                self.send_header(name, value)
        self.send_header("Content-Length", len(body))
        self.end_headers()
        self.wfile.write(body)

    def _filter_socket(self):
        if self.server.sockets == "refused":
            return self._answer(403, [], b"")
        if self.server.sockets in ("open", "one_way"):
            return self._tunnel()
        if self.server.sockets == "mute":
            accept = b64encode(sha1(self.headers["Sec-WebSocket-Key"].encode() + _HANDSHAKE).digest())
            self.wfile.write(b"HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n")
            self.wfile.write(b"Sec-WebSocket-Accept: %s\r\n\r\n" % accept)
        return self.rfile.read()

    def _tunnel(self):
        with socket.create_connection(("127.0.0.1", next(self.server.ports))) as origin:
            headers = "".join(f"{name}: {value}\r\n" for name, value in self.headers.items())
            origin.sendall(f"{self.requestline}\r\n{headers}\r\n".encode())
            while data := (source := select([origin, self.connection], [], [])[0][0]).recv(65536):
                if source is origin and self.server.sockets in ("open", "one_way"):
                    self.connection.sendall(data)
                elif self.server.sockets == "open":
                    origin.sendall(data)


@contextmanager
def web_filter(*servers, sockets="refused"):
    with WebFilter(servers, sockets) as proxy:
        Thread(target=proxy.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
