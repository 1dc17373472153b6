"""Ways round ASGI's queues and tasks for the commonest frames, which cost more there than a game's rules do."""

from collections.abc import Callable

from websockets.frames import Frame
from websockets.protocol import State

from classrooms.web.guards import GuardedSocket

BEAT = b'{"type":"beat"}'


class QuickSocket(GuardedSocket):
    """A consumer finds it in its scope's state, and works the same without it."""

    answer_beat: Callable[[], bytes | None] | None = None  # None from it sends the beat the long way

    def send_now(self, frame: bytes) -> bool:
        """False if the frame has to go through ASGI, which waits for a slow reader and reports a closed socket."""
        if self.disconnected or self.conn.state is not State.OPEN or not self.writable.is_set():
            return False
        self.conn.send_text(frame)
        self.transport.write(b"".join(self.conn.data_to_send()))
        return True

    def handle_text(self, event: Frame) -> None:
        is_lone_beat = event.data == BEAT and event.fin and self.queue.empty()
        if not (is_lone_beat and self.answer_beat and (reply := self.answer_beat()) and self.send_now(reply)):
            super().handle_text(event)

    def send_receive_event_to_app(self) -> None:
        """Uvicorn stops reading after every frame, at two system calls each. Stopping at the second is as safe."""
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            self.read_paused = True
            super().send_receive_event_to_app()
            self.read_paused = False
