"""Children and a teacher on real sockets, for tests that script a lesson move by move."""

import json
import secrets
from contextlib import suppress
from threading import Condition, Thread

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from classrooms.simulation.pages import StudentBrowser
from tests.support.days import zone_at_midday

PATIENCE = 20
NAMES = ["Maya Rivera", "Omar Haddad", "Lucia Garcia", "Ben Clark", "Priya Shah", "Theo Novak", "Ines Sa", "Kofi Adu"]
IN_MARKUP = ["<b>Maya</b>", "<b>Omar</b>", "<b>Lucia</b>"]
# Cards fall at random, so no word may be an avatar's name, and no two may make a phrase that is blocked.
_WORDS = (
    "apple boat castle doctor eagle forest garden house island jungle kitten lemon market night ocean pirate queen "
    "river sailor tiger umbrella violin window xylophone yellow zebra"
)
WORDS = {word[0].upper(): word for word in _WORDS.split()}


class Line:
    """One socket. It beats like a browser until `silent`, and keeps every frame."""

    beat_seconds = 0.1

    def __init__(self, browser, path, origin=None):
        self.browser, self.path, self.origin = browser, path, origin
        self.connect()

    def connect(self, url=None):
        url = url or self.browser.url
        self.frames, self.latest, self.silent, self.close_code = [], {}, False, None
        self.changed = Condition()
        cookies = "; ".join(f"{name}={value}" for name, value in self.browser.http.cookies.items())
        address, headers = url.replace("http", "ws") + self.path, {"Cookie": cookies}
        self.socket = connect(address, origin=self.origin or url, additional_headers=headers, legacy=True)
        self.reader = Thread(target=self._read, daemon=True)
        self.reader.start()

    def close(self):
        self.socket.close()
        self.reader.join()

    def until(self, condition):
        def holds():
            with suppress(LookupError, TypeError):
                return condition(self)

        with self.changed:
            result = self.changed.wait_for(holds, PATIENCE)
        assert result, f"gave up waiting; the latest frames are {self.latest}"
        return result

    def exchange(self, frame):
        """Send a frame, and return the reason for its refusal, or "done" or "moved"."""
        request_id = frame.get("id") if isinstance(frame, dict) else None
        seen = len(self.frames)
        self.socket.send(json.dumps(frame) if isinstance(frame, dict) else frame)

        def answer(_):
            for reply in self.frames[seen:]:
                if reply["type"] == "refusal":
                    return reply["reason"]
                if reply["type"] == "done" or (request_id and reply.get("ack") == request_id):
                    return "done" if reply["type"] == "done" else "moved"
            return None

        return self.until(answer)

    def _read(self):
        with suppress(ConnectionClosed):
            while True:
                try:
                    frame = json.loads(self.socket.recv(self.beat_seconds))
                except TimeoutError:
                    if not self.silent:
                        self.socket.send('{"type":"beat"}')
                    continue
                if frame["type"] != "beat":
                    with self.changed:
                        self.frames.append(frame)
                        self.latest[frame["type"]] = frame
                        self.changed.notify_all()
        with self.changed:
            self.close_code = self.socket.close_code
            self.changed.notify_all()


class Child(Line):
    def __init__(self, server, session, student):
        browser = StudentBrowser(server.url)
        browser.join(session.code, student)
        self.student = student
        super().__init__(browser, f"/sockets/play/{session.id}/")

    standing = property(lambda self: self.latest["room"]["standing"])
    seq = property(lambda self: self.latest["table"]["seq"])
    table_id = property(lambda self: self.latest["table"]["id"])
    table = property(lambda self: self.latest["table"]["table"])
    you = property(lambda self: self.latest["table"]["you"])
    story = property(lambda self: [played.get("word", played["card"]) for played in self.table["play"]["story"]])

    def frame(self, kind, **fields):
        move = {"type": kind, **fields}
        return {
            "type": "move",
            "id": secrets.token_hex(6),
            "table": self.table_id,
            "step": self.table["step"],
            "move": move,
        }

    def move(self, kind, **fields):
        return self.exchange(self.frame(kind, **fields))

    def letter(self):
        """The opening card if it still needs a word, or a letter from the hand, drawing until there is one."""
        while not (letters := self.table["play"]["opening"] or self.you["play"]["hand"].strip("*!")):
            assert self.move("draw") == "moved"
        return letters[0]

    def play_word(self):
        if not self.you["play"]["card"]:
            assert self.move("take_floor", card=self.letter()) == "moved"
        word = WORDS[self.you["play"]["card"]]
        assert self.move("play_word", text=word) == "moved"
        return word


class Console(Line):
    @property
    def view(self):
        """A command's answer can overtake the first snapshot."""
        return self.until(lambda line: line.latest["console"])

    def command(self, kind, **fields):
        return self.exchange({"type": "command", "id": secrets.token_hex(6), "command": {"type": kind, **fields}})


class Lesson:
    """A classroom of its own, with an open session. Closing it closes every socket."""

    def __init__(self, server, students=3, game="story", order="open", computers="never", names=NAMES, **choices):
        self.server, self.time_zone = server, zone_at_midday()
        self.classroom = server.teacher.create_classroom("Room 12", names[:students], time_zone=self.time_zone)
        self.session = server.teacher.open_session(self.classroom, game, order=order, computers=computers, **choices)
        self.roster = list(StudentBrowser(server.url).names(self.session.code).values())
        self.console = Console(server.teacher, f"/sockets/console/{self.session.id}/")
        self.children = []

    def join(self, student):
        self.children.append(Child(self.server, self.session, student))
        self.children[-1].until(lambda child: child.standing)
        return self.children[-1]

    def seat(self, count=None, silent=False):
        """Join and start. Returns the children by table, then by seat.

        With a `count` short of the class, all are connected before the deal. If they are `silent` as well, the server
        holds the first time-out, however late the test is.
        """
        children = [self.join(student) for student in self.roster[:count]]
        for child in children:
            child.silent = silent
        if count:
            assert self.console.command("start") == "done"
        for child in children:
            child.until(lambda child: child.standing == "seated" and child.table["step"])
        return sorted(children, key=lambda child: (child.table_id, child.you["seat"]))

    def stop_writing(self, child):
        """Moves the child's table on to recall. The reading in between ends by itself."""
        skip = {"type": "skip", "step": child.table["step"]}
        assert self.console.command("at_table", table=child.table_id, move=skip) == "done"
        child.until(lambda child: child.table["phase"] == "recall")

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for line in [self.console, *self.children]:
            line.close()
