import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "toutilix_edu.settings")

app = Celery("toutilix_edu")
app.config_from_object("django.conf:settings", namespace="CELERY")
