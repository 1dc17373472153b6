"""Who else comes into a classroom: inviting and removing colleagues, printing and canceling passes."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from classrooms import audit
from classrooms.audit import Action
from classrooms.hosting.sessions import saved_lesson
from classrooms.signin import colleagues, passes
from classrooms.signin.access import Right, access_classroom, account_of
from classrooms.web.colleagues.forms import InvitationForm, PassForm
from classrooms.web.teacher.addresses import link_to


@login_required
def overview(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id)
    context = {
        "classroom": classroom,
        "colleagues": classroom.colleagues.select_related("teacher"),
        "invitations": colleagues.pending(classroom),
        "passes": passes.still_to_come(classroom),
    }
    return render(request, "colleagues/overview.html", context)


@login_required
@never_cache
def invite(request: HttpRequest, classroom_id: int) -> HttpResponse:
    """The link is in the answer to the POST, because it is stored nowhere."""
    classroom = access_classroom(request.user, classroom_id, Right.OWN)
    form = InvitationForm(request.POST or None, classroom)
    if not form.is_valid():
        return render(request, "colleagues/invite.html", {"classroom": classroom, "form": form})
    path = colleagues.invite(account_of(request), **form.cleaned_data)
    return render(
        request, "colleagues/link.html", {"classroom": classroom, **link_to(request, path), **form.cleaned_data}
    )


@login_required
@require_POST
def cancel_invitation(request: HttpRequest, classroom_id: int, pk: int) -> HttpResponse:
    invitation = access_classroom(request.user, classroom_id, Right.OWN).invitations.filter(pk=pk).first()
    if invitation and colleagues.cancel(invitation, account_of(request)):
        messages.success(request, "The link is canceled.")
    else:
        messages.warning(request, "That link has been used or canceled already. Check who is listed here.")
    return redirect("colleagues", classroom_id)


@login_required
@require_POST
def remove(request: HttpRequest, classroom_id: int, pk: int) -> HttpResponse:
    if colleague := access_classroom(request.user, classroom_id, Right.OWN).colleagues.filter(pk=pk).first():
        colleagues.remove(colleague, account_of(request))
        messages.success(request, f"{colleague.teacher.display_name} can no longer open this classroom.")
    return redirect("colleagues", classroom_id)


@login_required
@require_POST
def leave(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id, Right.READ)
    if colleague := classroom.colleagues.filter(teacher=account_of(request)).first():
        colleagues.remove(colleague, account_of(request))
        messages.success(request, f"You have left {classroom.name}.")
    return redirect("classrooms")


@login_required
@never_cache
def issue_pass(request: HttpRequest, classroom_id: int) -> HttpResponse:
    """The page to print is the answer to the POST, because its code is stored nowhere."""
    classroom = access_classroom(request.user, classroom_id)
    form = PassForm(request.POST or None, classroom)
    context = {"classroom": classroom, "form": form, "lesson": saved_lesson(classroom)}
    if not form.is_valid():
        return render(request, "colleagues/issue_pass.html", context)
    day = form.cleaned_data["day"]
    with transaction.atomic():
        context |= {"day": day, "code": passes.issue(classroom, account_of(request), day)}
        audit.record(Action.ISSUED_PASS, account_of(request), classroom=classroom)
    return render(request, "colleagues/pass.html", context | link_to(request, reverse("substitute")))


@login_required
@require_POST
@transaction.atomic
def cancel_pass(request: HttpRequest, classroom_id: int, pk: int) -> HttpResponse:
    classroom = access_classroom(request.user, classroom_id)
    canceled, _ = classroom.passes.filter(pk=pk).delete()
    if canceled:
        audit.record(Action.CANCELED_PASS, account_of(request), classroom=classroom)
    messages.success(request, "The pass is canceled.")
    return redirect("colleagues", classroom_id)
