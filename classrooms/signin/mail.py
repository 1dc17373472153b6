"""Email to teachers, from the templates PREFIX_subject.txt and PREFIX_message.txt. None is sent unless it is set up."""

import logging
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.db import transaction

from classrooms.models import Teacher

logger = logging.getLogger(__name__)

# Not Celery, whose queue would keep a copy of each secret link.
_sender = ThreadPoolExecutor(1, "mail")


def send(teacher: Teacher, template_prefix: str, context: dict[str, Any]) -> bool:
    """True if the mail server took it. It waits for the answer, so call it outside any transaction."""
    return not teacher.is_made_up and send_to(teacher.email, template_prefix, {"teacher": teacher, **context})


def send_soon(teacher: Teacher, template_prefix: str, context: dict[str, Any]) -> None:
    """After the commit, and aside, so that the time a page takes does not tell whether anything was sent."""
    transaction.on_commit(lambda: _sender.submit(send, teacher, template_prefix, context))


def send_to(address: str, template_prefix: str, context: dict[str, Any]) -> bool:
    if not settings.SENDS_EMAIL:
        return False
    try:
        return bool(get_adapter().render_mail(template_prefix, address, context).send())
    except (OSError, ValueError) as error:  # its text may quote the address
        logger.error("Could not send email (%s). Check EMAIL_URL and EMAIL_FROM.", type(error).__name__)
        return False
