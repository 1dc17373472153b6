"""Celery tasks that turn the log into records and measures."""
