"""Making, listing and canceling the links that create accounts."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from classrooms.models import Teacher
from classrooms.signin import colleagues, invitations, mail
from classrooms.signin.access import access_administration
from classrooms.web.administration.forms import InviteForm
from classrooms.web.administration.lists import page_of
from classrooms.web.teacher.addresses import link_to


@login_required
@never_cache
def invite(request: HttpRequest) -> HttpResponse:
    """The link is in the answer to the POST, because it is stored nowhere."""
    by = access_administration(request.user)
    form, made = InviteForm(request.POST or None), {}
    if form.is_valid():
        try:
            made = _invite(request, by, form.cleaned_data["email"].lower())
            form = InviteForm()
        except ValidationError as refusal:
            form.add_error("email", refusal)
    waiting = invitations.pending().select_related("invited_by").prefetch_related("classrooms").order_by("-pk")
    context = {"form": form, "page": page_of(request, waiting), "sends_email": settings.SENDS_EMAIL, **made}
    return render(request, "administration/invitations.html", context)


@login_required
@require_POST
def cancel(request: HttpRequest, pk: int) -> HttpResponse:
    by = access_administration(request.user)
    invitation = invitations.pending().filter(pk=pk).first()
    if invitation and colleagues.cancel(invitation, by):
        messages.success(request, "The link is canceled.")
    else:
        messages.warning(request, "That link has been used or canceled already. Check the list of teachers.")
    return redirect("teacher_invitations")


def _invite(request: HttpRequest, by: Teacher, email: str) -> dict[str, object]:
    link = link_to(request, invitations.invite(by, email))
    return {**link, "invited": email, "is_sent": mail.send_to(email, "account/email/invitation", {"by": by, **link})}
