from typing import Any

from allauth.account.forms import SignupForm
from allauth.core import context

from classrooms.signin import invitations


class InvitedSignupForm(SignupForm):  # type: ignore[misc]
    """An invitation that names an address makes an account with that address."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        invitation = invitations.followed_in(context.request.session)
        if invitation and invitation.email:
            self.initial["email"] = invitation.email
            self.fields["email"].disabled = True
