"""The projector's page, and the frame that it asks for every second."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from classrooms.reports.projector.snapshot import projector_frame
from classrooms.signin.access import Right, access_session
from classrooms.web.teacher.addresses import student_addresses
from games.live.protocol import encode


@login_required
@require_safe
def projector(request: HttpRequest, session_id: int) -> HttpResponse:
    session = access_session(request.user, session_id, Right.RUN)
    addresses = student_addresses(request)
    address = addresses[0] if addresses else f"{request.scheme}://{request.get_host()}"
    context = {
        "session": session,
        "reachable": bool(addresses),
        "address": address.removeprefix("http://"),
        "join_url": f"{address}{reverse('join')}?code={session.code}",
    }
    return render(request, "projector/screen.html", context)


@login_required
@require_safe
@never_cache
def frame(request: HttpRequest, session_id: int) -> HttpResponse:
    session = access_session(request.user, session_id, Right.RUN)
    return HttpResponse(encode(projector_frame(session)), content_type="application/json")
