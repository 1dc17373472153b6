from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore


@shared_task
def forget_expired_sign_ins() -> None:
    """They hold teachers’ latest searches of the log, and Django never deletes an expired one by itself."""
    SessionStore.clear_expired()
