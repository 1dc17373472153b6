from django.contrib.auth.tokens import PasswordResetTokenGenerator

from classrooms.models import Teacher


class ResetTokens(PasswordResetTokenGenerator):
    """Django's tokens lapse on use or on a sign-in. These also do on a suspension, or when a link is made by hand."""

    def _make_hash_value(self, user: Teacher, timestamp: int) -> str:
        made = user.reset_link_at and user.reset_link_at.timestamp()
        return f"{super()._make_hash_value(user, timestamp)}|{user.suspensions}|{made}|{user.reset_link_by_id}"
