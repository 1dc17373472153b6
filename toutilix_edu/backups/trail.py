"""A restore does not roll back the audit trail, nor the erasures that it tells of."""

from datetime import datetime
from typing import Any

from classrooms import audit
from classrooms.audit import Action
from classrooms.models import AuditEntry
from toutilix_edu.backups.erasing_again import erase_again
from toutilix_edu.backups.schema import Schema

Entry = dict[str, Any]


def read(schema: Schema) -> list[Entry]:
    return list(schema.rows_of("AuditEntry").order_by("pk").values()) if schema.has_our_tables else []


def carry_over(old_trail: list[Entry], made_at: datetime) -> list[str]:
    """Into the restored database. Returns what the administrator should know."""
    if any(entry["action"] == Action.BACKED_UP and entry["at"] == made_at for entry in old_trail):
        restored = set(AuditEntry.objects.values_list("pk", flat=True))
        since = AuditEntry.objects.bulk_create(AuditEntry(**one) for one in old_trail if one["id"] not in restored)
        notes = erase_again(since)
    else:
        # The same numbers may stand for other people in a backup that is not from this database's past.
        AuditEntry.objects.create(action=Action.BACKED_UP, at=made_at)
        notes = ["This server has no record of that backup. Repeat any erasure made since it."]
    audit.record(Action.RESTORED, None)
    return notes
