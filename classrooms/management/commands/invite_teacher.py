from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from classrooms.signin.invitations import invite


class Command(BaseCommand):
    help = "Print a one-time link, good for a week, that creates a teacher."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--url", default=settings.PUBLIC_URL or "http://localhost:8000", help="the site's address")

    def handle(self, *args: Any, url: str, **options: Any) -> str:
        return url.rstrip("/") + invite()
