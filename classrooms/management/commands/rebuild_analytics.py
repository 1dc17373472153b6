from typing import Any

from django.core.management.base import BaseCommand

from classrooms.analytics.backlog import rewind
from classrooms.analytics.projection import project_table
from classrooms.models import SessionTable

TABLES_A_LINE = 100


class Command(BaseCommand):
    help = "Make every record and figure again from the log and the teachers' corrections. Classes can play meanwhile."

    def handle(self, *args: Any, **options: Any) -> None:
        table_ids = list(SessionTable.objects.order_by("pk").values_list("pk", flat=True))
        for done, table_id in enumerate(table_ids, start=1):
            rewind(SessionTable.objects.filter(pk=table_id))
            project_table(table_id)
            if done % TABLES_A_LINE == 0:
                self.stdout.write(f"{done} of {len(table_ids)} tables")
        self.stdout.write(f"Rebuilt the records of {len(table_ids)} tables.")
