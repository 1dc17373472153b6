"""A client that floods, dawdles or never reads is cut off, while its class plays on."""

import re
import socket
from contextlib import ExitStack, suppress
from operator import le
from urllib.parse import urlsplit

import psutil
import pytest
from websockets.frames import Close, CloseCode, Frame, Opcode

from classrooms.simulation.pages import Browser
from classrooms.web.allowance import CHANGES_AT_ONCE
from classrooms.web.guards import LARGEST_HEAD, MOST_FROM_A_STRANGER
from classrooms.web.page_threads import MOST_KEPT
from classrooms.web.sockets.base import MOST_SOCKETS_A_SIGN_IN, TRY_AGAIN_LATER
from tests.support.polling import Poller
from tests.support.processes import eventually
from tests.support.servers import running_server
from tests.support.sockets import PATIENCE, WORDS, Lesson, Line
from tests.support.windows import CUT_OFF, MouseWindow, open_as

CLIENT_PATIENCE, MOST_STRANGERS = 9, 30
BEAT = b'{"type":"beat"}'
MOST_GROWTH = 20_000_000


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    limits = {"CLIENT_PATIENCE": CLIENT_PATIENCE, "MOST_STRANGERS": MOST_STRANGERS}
    with running_server(tmp_path_factory.mktemp("strict"), frames_per_second=20, limits=limits) as server:
        yield server


@pytest.fixture(scope="module")
def table(strict):
    with Lesson(strict, pace=0) as lesson:
        yield lesson.seat()


@pytest.fixture
def dial(strict):
    """Opens a bare TCP connection to the server, and says something."""
    with ExitStack() as connections:

        def connect(opening=b""):
            wire = connections.enter_context(socket.create_connection(("127.0.0.1", strict.port), PATIENCE))
            wire.sendall(opening)
            return wire

        yield connect


def upgraded(dial, browser, path, first_frame):
    cookies = "; ".join(f"{name}={value}" for name, value in browser.http.cookies.items())
    wire = dial(
        f"GET {path} HTTP/1.1\r\nHost: {urlsplit(browser.url).netloc}\r\nOrigin: {browser.url}\r\n"
        f"Cookie: {cookies}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
    )
    heard = b""
    while first_frame not in heard:
        heard += (more := wire.recv(4096))
        assert more
    return wire


def frame(opcode, payload=b"", fin=True):
    return Frame(opcode, payload, fin).serialize(mask=True)


def bytes_taken(wire, chunk):
    """Sends without ever reading, until the server hangs up."""
    sent = 0
    with suppress(ConnectionError):
        while sent < 100_000_000:
            wire.sendall(chunk)
            sent += len(chunk)
    return sent


def last_words(wire):
    heard = b""
    with suppress(ConnectionError):
        while more := wire.recv(65536):
            heard += more
    return heard


def test_frames_past_the_rate_are_refused(table):
    tab = Line(table[1].browser, table[1].path)
    for _ in range(500):
        tab.socket.send(BEAT.decode())
    tab.until(lambda tab: tab.latest["refusal"]["reason"] == "too_fast")
    tab.close()


def test_beats_do_not_overtake_the_frames_before_them(table, dial):
    wire = upgraded(dial, table[1].browser, table[1].path, b'"room"')
    wire.sendall(b"".join(frame(Opcode.TEXT, text) for text in [BEAT, b"hello", BEAT, b"hello", BEAT]))
    heard, answers = b"", []
    while len(answers) < 5:
        heard += wire.recv(4096)
        answers = re.findall(rb'"type":"(beat|refusal)"', heard)
    assert answers == [b"beat", b"refusal", b"beat", b"refusal", b"beat"]


FLOODS = {
    "beats": (b"", frame(Opcode.TEXT, BEAT) * 5000),
    "pings": (b"", frame(Opcode.PING, b"x" * 125) * 1000),
    "empty fragments": (frame(Opcode.TEXT, fin=False), frame(Opcode.CONT, fin=False) * 20_000),
    "large frames": (b"", frame(Opcode.TEXT, b"x" * 2**20)),
}


@pytest.mark.parametrize("flood", FLOODS)
def test_a_flood_is_cut_off_in_little_memory_and_time(strict, table, dial, flood):
    opening, chunk = FLOODS[flood]
    wire, web = upgraded(dial, table[1].browser, table[1].path, b'"room"'), psutil.Process(strict.process.pid)
    memory, cpu = web.memory_info().rss, sum(web.cpu_times()[:2])
    wire.sendall(opening)
    assert bytes_taken(wire, chunk) < 30_000_000  # most of which the kernel holds
    assert web.memory_info().rss - memory < MOST_GROWTH
    assert sum(web.cpu_times()[:2]) - cpu < 1
    assert table[1].exchange("hello") == "bad_frame"  # the same child's other socket


def test_messages_that_were_cut_short_are_not_kept(strict, table, dial):
    web, whole = psutil.Process(strict.process.pid), frame(Opcode.TEXT, b"x" * 2_000_000, fin=False)
    memory = web.memory_info().rss
    for message in [whole, whole[:-1]] * 12:
        wire = upgraded(dial, table[1].browser, table[1].path, b'"room"')
        wire.sendall(message)
        wire.shutdown(socket.SHUT_WR)
        last_words(wire)
        assert web.memory_info().rss - memory < MOST_GROWTH


def test_a_message_of_two_mebibytes_is_answered_and_a_longer_one_is_closed_unread(table, dial):
    tab = Line(table[0].browser, table[0].path)
    tab.exchange("hello")  # once this is refused, the socket is no stranger's
    assert tab.exchange("x" * 2 * 2**20) == "too_big"
    tab.close()
    wire = upgraded(dial, table[0].browser, table[0].path, b'"room"')
    wire.sendall(frame(Opcode.TEXT, b"x" * (2 * 2**20 + 1))[:100])
    assert Close(CloseCode.MESSAGE_TOO_BIG, "").serialize() in last_words(wire)


def test_a_rush_of_pages_leaves_no_threads_or_connections_behind(strict, dial):
    def held():
        return web.num_threads(), sum(file.path.endswith("-wal") for file in web.open_files())

    web = psutil.Process(strict.process.pid)
    most = [count + MOST_KEPT for count in held()]
    wires = [dial(b"GET /ready/ HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n") for _ in range(3 * MOST_KEPT)]
    for wire in wires:
        wire.sendall(b"\r\n")
    assert all(last_words(wire).startswith(b"HTTP/1.1 200") for wire in wires)
    eventually(lambda: all(map(le, held(), most)))


def test_a_stranger_may_say_little(strict, dial):
    wire = upgraded(dial, Browser(strict.url), "/sockets/check/", b'"check"')
    wire.sendall(frame(Opcode.TEXT, b"x" * MOST_FROM_A_STRANGER))
    assert b"too_big" not in last_words(wire)


def test_a_request_cannot_have_an_endless_head(dial):
    assert bytes_taken(dial(b"GET / HTTP/1.1\r\nCookie: "), b"x" * LARGEST_HEAD) < 30_000_000


def test_requests_sent_ahead_are_not_queued(dial):
    wire = dial(b"GET /sockets/check/ HTTP/1.1\r\nHost: localhost\r\n\r\n" * 500)
    assert last_words(wire).count(b"HTTP/1.1 405") == 2


def test_a_crowd_of_strangers_cannot_keep_a_child_out(table, dial):
    oldest, *_, newest = [dial(b"GET /check/ HTTP/1.1\r\n") for _ in range(2 * MOST_STRANGERS)]
    assert last_words(oldest) == b""
    tab = Line(table[0].browser, table[0].path)
    assert tab.until(lambda tab: tab.latest["room"])["standing"] == "seated"
    tab.close()
    newest.sendall(b"Host: localhost\r\nConnection: close\r\n\r\n")
    assert last_words(newest).startswith(b"HTTP/1.1 200")


def test_whoever_keeps_the_server_waiting_is_cut_off_while_the_class_plays_on(strict, table, dial):
    never_reads = upgraded(dial, table[1].browser, table[1].path, b'"room"')
    never_reads.sendall(frame(Opcode.TEXT, BEAT) * 50)
    silent, half_a_head = dial(), dial(b"GET / HTTP/1.1\r\nHost: loc")
    half_a_body = dial(b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\ncode=")
    assert [last_words(wire) for wire in (silent, half_a_head, half_a_body)] == [b""] * 3
    assert b"keepalive ping timeout" in last_words(never_reads)
    word = table[0].play_word()  # on sockets that are older than all of those
    table[2].until(lambda child: child.story == [word])


def test_a_sign_in_has_only_so_many_sockets_and_http_still_serves_it(table):
    child, tabs = table[2], []
    for _ in range(MOST_SOCKETS_A_SIGN_IN):
        tabs.append(tab := Line(child.browser, child.path))
        tab.until(lambda tab: tab.close_code or tab.latest["room"])
    assert tabs[-1].until(lambda tab: tab.close_code) == TRY_AGAIN_LATER
    assert [tab.close_code for tab in [child, *tabs[:-1]]] == [None] * MOST_SOCKETS_A_SIGN_IN
    assert "room" in Poller(child.browser, child.path).poll()
    for tab in tabs:
        tab.close()


def test_practice_and_avatars_share_one_allowance(server):
    with Lesson(server) as lesson:
        child, other = map(lesson.join, lesson.roster[:2])
        toggles = ({"type": "practice", "id": f"p{number}", "wanted": False} for number in range(3 * CHANGES_AT_ONCE))
        answers = map(child.exchange, toggles)
        assert [next(answers) for _ in range(CHANGES_AT_ONCE)] == ["done"] * CHANGES_AT_ONCE
        assert "too_fast" in answers

        def choose(child):
            token = {"X-CSRFToken": child.browser.http.cookies["csrftoken"]}
            return child.browser.http.post("/play/choices/", json={"avatar": "yeti"}, headers=token).status_code

        assert 429 in (choose(child) for _ in range(10))
        assert choose(other) == 200


NOTE_SOCKETS = "sockets = []; WebSocket = class extends WebSocket { constructor(to) { super(to); sockets.push(this) } }"
FLOOD_UNTIL_CLOSED = """() => new Promise((resolve) => {
  const socket = sockets.at(-1);
  socket.addEventListener("close", ({ code }) => resolve(code));
  const flood = () => { for (let sent = 0; sent < 3000; sent++) socket.send('{"type":"beat"}') };
  socket.readyState ? flood() : socket.addEventListener("open", flood);
})"""


def test_a_browser_that_is_cut_off_heals(strict, window):
    with Lesson(strict, pace=0) as lesson:
        opener, neighbor, _ = lesson.seat()
        screen = MouseWindow(window, expected_errors=CUT_OFF)
        screen.page.add_init_script(NOTE_SOCKETS)
        open_as(screen.page, opener.browser, "/play/")
        screen.box.wait_for()
        assert screen.page.evaluate(FLOOD_UNTIL_CLOSED) == 1006
        screen.send(word := WORDS[opener.letter()], "Play it")
        neighbor.until(lambda child: child.story == [word])
        screen.sees(neighbor.play_word())
