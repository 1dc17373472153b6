from asgiref.sync import sync_to_async
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from classrooms.hosting.building import building
from classrooms.reports.summary import read_summary
from classrooms.signin.access import access_session, access_table
from games.rules.moves import Dismiss


@login_required
@require_POST
async def dismiss(request: HttpRequest, session_id: int) -> HttpResponse:
    """Leave a flagged word or name as it is. Flags are in the table's log, so the table is told."""
    user = await request.auser()
    session = await sync_to_async(access_session)(user, session_id)
    summary = await sync_to_async(read_summary)(session)
    if text := next((text for text in summary.flagged if text.key == request.POST.get("record")), None):
        table = await sync_to_async(access_table)(user, text.deal[0])
        async with building().room(table.session_id) as room:
            for notice in text.notices:
                await room.tables[table.pk].host(Dismiss(notice))
        messages.success(request, "It stays as it is.")
    return redirect("session_summary", session_id)
