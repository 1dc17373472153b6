"""The site: settings, URLs, the ASGI and Celery apps, and the `toutilix` command."""

# Django loads this package first, which binds every `shared_task` to our Celery app.
from toutilix_edu.celery import app as celery_app

__all__ = ["celery_app"]
