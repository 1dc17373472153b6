from typing import Any

from django.core.management.base import BaseCommand
from django.utils import timezone

from classrooms.management.erasure import what_is_left
from classrooms.privacy.erasing import finish_begun


class Command(BaseCommand):
    help = (
        "Finish erasures now, without waiting for an idle hour. Nothing can be saved while SQLite's file is rewritten."
    )

    def handle(self, *args: Any, **options: Any) -> None:
        finish_begun(before=timezone.now(), even_if_slow=True)
        self.stdout.write(what_is_left())
