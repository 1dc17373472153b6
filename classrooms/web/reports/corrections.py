"""Making and undoing a correction: from a plain form, or from the dialog that every report page shares."""

import asyncio
import re
from typing import Any

from asgiref.sync import sync_to_async
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_POST

from classrooms.analytics.corrections import correct, undo_correction
from classrooms.hosting.building import building
from classrooms.hosting.commands import AtTable, Command, RuleOnName
from classrooms.models import ClassSession, Correction, SessionTable, StoryWord
from classrooms.reports.correctable import Correctable, check_intended, correctables
from classrooms.signin.access import Asker, access_session, access_table
from classrooms.signin.students import SCHOOL_DAY
from games.live.log import latest_seq
from games.rules.moves import TakeBack
from games.rules.refusals import Refusal

Ruling = Correction.Ruling

UNDO = "undo_"  # before the ruling to undo
DONE = {
    Ruling.TAKEN_BACK: "Taken back. You can undo it under “Your corrections” in the session’s report.",
    Ruling.NAME: "It counts as a name.",
    Ruling.INVENTED: "It counts as an invented word.",
    Ruling.INTENDED: "It counts as the word that was meant.",
    Ruling.RECALLED: "It counts as recalled.",
    Ruling.MISSED: "It counts as missed.",
    Ruling.CELEBRITY: "It counts as a celebrity.",
    Ruling.NOT_A_CELEBRITY: "It does not count as a celebrity.",
}
UNDONE = "Your correction is undone."
NOTHING_CHOSEN = "Choose a word or a name first."
NOT_TOLD = "The table could not be told. Check it on the lesson page."
HEARD_AT_THE_TABLE = (Ruling.TAKEN_BACK, Ruling.CELEBRITY, Ruling.NOT_A_CELEBRITY)
LOOKS, SECONDS_BETWEEN_LOOKS = 30, 0.05


@login_required
@require_POST
async def correct_record(request: HttpRequest, session_id: int, action: str) -> HttpResponse:
    from_dialog = not request.accepts("text/html")
    page = "session_summary" if request.POST.get("page") == "session_summary" else "session_report"
    try:
        table, seq, through = await sync_to_async(_store)(await request.auser(), session_id, action, request.POST)
    except ValidationError as error:
        if from_dialog:
            return JsonResponse({"error": error.message}, status=400)
        messages.error(request, error.messages[0])
        return redirect(page, session_id)
    done = UNDONE if action.startswith(UNDO) else DONE[Ruling(action)]
    told = await _tell_the_table(table, seq, action)
    if from_dialog:
        return JsonResponse({"done": done if told else f"{done} {NOT_TOLD}", "through": through})
    messages.success(request, done)
    if not told:
        messages.warning(request, NOT_TOLD)
    await _wait_for_records(table.pk, through)
    return redirect(page, session_id)


def chosen_record(key: str, **where: Any) -> Correctable:
    chosen = re.fullmatch(r"([0-9]{1,9}):([0-9]{1,9})", key)
    if chosen is None:
        raise ValidationError(NOTHING_CHOSEN)
    for item in correctables(Q(table=int(chosen[1]), seq=int(chosen[2]), **where)):
        return item
    raise Http404


def _store(user: Asker, session_id: int, action: str, posted: Any) -> tuple[SessionTable, int, int]:
    """The table, the corrected row, and the row that its records must reach before every figure has followed."""
    item = chosen_record(posted.get("record", ""), session=access_session(user, session_id))
    record, ruling = item.record, action.removeprefix(UNDO)
    table = access_table(user, record.table_id)
    if ruling not in item.rulings:
        raise Http404
    if action.startswith(UNDO):
        undo_correction(table.pk, record.seq, ruling)
    elif ruling == Ruling.INTENDED and isinstance(record, StoryWord):
        correct(table.pk, record.seq, Ruling.INTENDED, check_intended(record, posted.get("intended", "")))
    else:
        correct(table.pk, record.seq, Ruling(ruling))
    return table, record.seq, SessionTable.objects.values_list(latest_seq(), flat=True).get(pk=table.pk)


def _may_be_on_screens(session: ClassSession) -> bool:
    """Now, in a finale that is still showing, or when a kept game goes on."""
    closed_today = session.closed_at is not None and session.closed_at > timezone.now() - SCHOOL_DAY
    return session.is_open or closed_today or session.ending == ClassSession.Ending.KEEP


async def _tell_the_table(table: SessionTable, seq: int, action: str) -> bool:
    """False if it should have been told, and could not be."""
    if action not in HEARD_AT_THE_TABLE or not _may_be_on_screens(table.session):
        return True
    command: Command = RuleOnName(table.pk, seq, celebrity=action == Ruling.CELEBRITY)
    if action == Ruling.TAKEN_BACK:
        command = AtTable(table.pk, TakeBack(seq))
    try:
        async with building().room(table.session_id) as room:
            await command.run(room)
    except Refusal:
        return False
    return True


async def _wait_for_records(table_id: int, seq: int) -> None:
    """Celery takes a moment. If it takes longer, the page says that it is behind."""
    for _ in range(LOOKS):
        if await SessionTable.objects.filter(pk=table_id, projected_seq__gte=seq).aexists():
            return
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
