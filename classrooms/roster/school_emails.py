"""Addresses in the school's Google domains. There are none while Google sign-in is off, so then none is stored."""

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import validate_email

LONGEST_EMAIL = 254


def school_email(written: str) -> str:
    """The address as it is stored and compared, or "" if it is not one of the school's."""
    email = written.strip().lower()
    # ASCII is checked as written, since the lower case of a look-alike such as the Kelvin sign is a plain letter.
    if email.rpartition("@")[2] not in settings.GOOGLE_DOMAINS or len(email) > LONGEST_EMAIL or not written.isascii():
        return ""
    try:
        validate_email(email)
    except ValidationError:
        return ""
    return email
