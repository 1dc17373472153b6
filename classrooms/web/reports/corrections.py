"""Taking back a word or ruling on a name from the session's page, and undoing either."""

import asyncio
import re

from asgiref.sync import sync_to_async
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_POST

from classrooms.analytics.corrections import correct, undo_correction
from classrooms.hosting.building import building
from classrooms.hosting.commands import AtTable, Command, RuleOnName
from classrooms.models import ClassSession, Correction, SessionTable
from classrooms.reports.session import can_be_ruled
from classrooms.signin.access import Asker, access_session, access_table
from classrooms.signin.students import SCHOOL_DAY
from games.rules.moves import TakeBack
from games.rules.refusals import Refusal

Ruling = Correction.Ruling

UNDO = "undo"
DONE = {
    Ruling.TAKEN_BACK: "Taken back. You can undo it under “Your corrections” in the session’s report.",
    Ruling.CELEBRITY: "It counts as a celebrity.",
    Ruling.NOT_A_CELEBRITY: "It does not count as a celebrity.",
    UNDO: "Your correction is undone.",
}
LOOKS, SECONDS_BETWEEN_LOOKS = 30, 0.05


@login_required
@require_POST
async def correct_record(request: HttpRequest, session_id: int, action: str) -> HttpResponse:
    chosen = re.fullmatch(r"([0-9]{1,9}):([0-9]{1,9})", request.POST.get("record", ""))
    user = await request.auser()
    page = "session_summary" if request.POST.get("page") == "session_summary" else "session_report"
    if chosen is None or action not in DONE:
        await sync_to_async(access_session)(user, session_id)
        messages.error(request, "Choose a word or a name first.")
        return redirect(page, session_id)
    seq, ruling = int(chosen[2]), None if action == UNDO else Ruling(action)
    table = await sync_to_async(_store)(user, session_id, int(chosen[1]), seq, ruling)
    messages.success(request, DONE[action])
    if ruling and _may_be_on_screens(table.session):
        try:
            await _tell_the_table(table, seq, ruling)
        except Refusal:
            messages.warning(request, "The table could not be told. Check it on the lesson page.")
    await _wait_for_records(table.pk, seq)
    return redirect(page, session_id)


def _store(user: Asker, session_id: int, table_id: int, seq: int, ruling: Ruling | None) -> SessionTable:
    session, table = access_session(user, session_id), access_table(user, table_id)
    if not can_be_ruled(session, table_id, seq, ruling or Ruling.TAKEN_BACK):
        raise Http404
    if ruling:
        correct(table_id, seq, ruling)
    else:
        undo_correction(table_id, seq)
    return table


def _may_be_on_screens(session: ClassSession) -> bool:
    """Now, in a finale that is still showing, or when a kept game goes on."""
    closed_today = session.closed_at is not None and session.closed_at > timezone.now() - SCHOOL_DAY
    return session.is_open or closed_today or session.ending == ClassSession.Ending.KEEP


async def _tell_the_table(table: SessionTable, seq: int, ruling: Ruling) -> None:
    command: Command = RuleOnName(table.pk, seq, celebrity=ruling == Ruling.CELEBRITY)
    if ruling == Ruling.TAKEN_BACK:
        command = AtTable(table.pk, TakeBack(seq))
    async with building().room(table.session_id) as room:
        await command.run(room)


async def _wait_for_records(table_id: int, seq: int) -> None:
    """Celery takes a moment. If it takes longer, the page says that it is behind."""
    for _ in range(LOOKS):
        if await SessionTable.objects.filter(pk=table_id, projected_seq__gte=seq).aexists():
            return
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
