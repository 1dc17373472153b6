"""What the teacher can do from the console."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, json

from classrooms.analytics.corrections import correct
from classrooms.hosting import allowing, claims, computers, door, harm_flags, sessions, tables
from classrooms.hosting.room import Room
from classrooms.models import Correction
from games.live.database import in_database
from games.live.protocol import Beat, MoveId
from games.live.table import LiveTable
from games.rules.entry import HOST
from games.rules.moves import AnswerLeftOut, Dismiss, Settle, Skip, TakeBack
from games.rules.refusals import Refusal

Key = Annotated[int, Meta(ge=1, lt=2**31)]


class Command(Struct, forbid_unknown_fields=True):
    async def run(self, room: Room) -> None:
        raise NotImplementedError


class Start(Command, tag="start"):
    async def run(self, room: Room) -> None:
        await room.change(sessions.start)
        await room.keep_order()


class Pause(Command, tag="pause"):
    async def run(self, room: Room) -> None:
        await room.change(sessions.pause)


class Resume(Command, tag="resume"):
    async def run(self, room: Room) -> None:
        await room.change(sessions.resume)


class PauseTable(Command, tag="pause_table"):
    table: Key
    paused: bool

    async def run(self, room: Room) -> None:
        await room.change(tables.pause_table, self.table, self.paused)


class SetComputers(Command, tag="set_computers"):
    table: Key
    count: Annotated[int, Meta(ge=0, le=len(computers.NAMES))]

    async def run(self, room: Room) -> None:
        await room.change(computers.choose_computers, self.table, self.count)


class MoveStudent(Command, tag="move_student"):
    student: Key
    leaving: Key | None  # None for a student who is waiting for a seat
    to: Key | None  # None for a new table

    async def run(self, room: Room) -> None:
        await room.change(tables.move_student, self.student, self.leaving, self.to)


class AddTime(Command, tag="add_time"):
    minutes: Annotated[int, Meta(ge=1, le=30)]
    bell: int  # as the teacher saw it, so that a command sent twice adds time once

    async def run(self, room: Room) -> None:
        await room.change(sessions.add_time, self.minutes, self.bell)


class Finish(Command, tag="finish"):
    ending: Literal["after_deal", "now", "keep"]

    async def run(self, room: Room) -> None:
        await room.change(sessions.finish, self.ending)


class Admit(Command, tag="admit"):
    claim: Key
    allow: bool

    async def run(self, room: Room) -> None:
        await room.change(claims.answer_request, self.claim, self.allow)


class Lock(Command, tag="lock"):
    locked: bool

    async def run(self, room: Room) -> None:
        await room.change(door.lock, self.locked)


class SetSound(Command, tag="set_sound"):
    sound: Literal["choice", "on", "off"]

    async def run(self, room: Room) -> None:
        await room.change(sessions.set_sound, self.sound)


class SetIdeas(Command, tag="set_ideas"):
    offered: bool

    async def run(self, room: Room) -> None:
        await room.change(sessions.set_ideas, self.offered)


class Remove(Command, tag="remove"):
    student: Key

    async def run(self, room: Room) -> None:
        await room.change(door.remove, self.student)


class Readmit(Command, tag="readmit"):
    student: Key

    async def run(self, room: Room) -> None:
        await room.change(door.readmit, self.student)


class SitOut(Command, tag="sit_out"):
    student: Key
    out: bool

    async def run(self, room: Room) -> None:
        await room.change(claims.sit_out, self.student, self.out)


class Acknowledge(Command, tag="acknowledge"):
    flags: list[Key]

    async def run(self, room: Room) -> None:
        await room.change(harm_flags.acknowledge, self.flags)


class AtTable(Command, tag="at_table"):
    table: Key
    move: Skip | Settle | TakeBack | Dismiss | AnswerLeftOut

    async def run(self, room: Room, move_id: str = "") -> None:
        table = _table(room, self.table)
        if isinstance(self.move, TakeBack):
            await _correct(room, table, self.move.about, Correction.Ruling.TAKEN_BACK)
        await table.submit(HOST, self.move, move_id=move_id)


class AllowWord(Command, tag="allow_word"):
    """Adds a blocked word to the classroom's allowed words, for good."""

    table: Key
    notice: Key

    async def run(self, room: Room) -> None:
        table = _table(room, self.table)
        words = allowing.allowable(table)
        if self.notice not in words:
            raise Refusal("no_such_thing")
        await room.change(allowing.allow_word, words[self.notice])
        for notice in words.keys() - allowing.allowable(table).keys():
            await table.host(Dismiss(notice))


class RuleOnName(Command, tag="rule_on_name"):
    """Corrects the record of a name that a table of two referred to the teacher. No card moves."""

    table: Key
    about: Key
    celebrity: bool

    async def run(self, room: Room) -> None:
        table = _table(room, self.table)
        ruling = Correction.Ruling.CELEBRITY if self.celebrity else Correction.Ruling.NOT_A_CELEBRITY
        await _correct(room, table, self.about, ruling)
        for notice in list(table.state.notices):
            if notice.about == self.about and notice.kind == "objection":
                await table.host(Dismiss(notice.seq))


class CommandFrame(Struct, tag="command", forbid_unknown_fields=True):
    id: MoveId
    command: (
        Start
        | Pause
        | Resume
        | PauseTable
        | SetComputers
        | MoveStudent
        | AddTime
        | Finish
        | Admit
        | Lock
        | SetSound
        | SetIdeas
        | Remove
        | Readmit
        | SitOut
        | Acknowledge
        | AtTable
        | AllowWord
        | RuleOnName
    )

    async def run(self, room: Room) -> None:
        """A console resends what is not answered, and a second skip would end the story or cost another turn."""
        if isinstance(self.command, AtTable):
            await self.command.run(room, move_id=self.id)
        else:
            await self.command.run(room)


DECODER: json.Decoder[CommandFrame | Beat] = json.Decoder(CommandFrame | Beat)


def _table(room: Room, table_id: int) -> LiveTable:
    if table_id not in room.tables:
        raise Refusal("no_such_thing")
    return room.tables[table_id]


async def _correct(room: Room, table: LiveTable, seq: int, ruling: Correction.Ruling) -> None:
    if not 0 < seq <= table.state.seq:
        raise Refusal("no_such_thing")
    if table.id in room.plan.tables:  # practice has no records
        await in_database(correct, table.id, seq, ruling)
