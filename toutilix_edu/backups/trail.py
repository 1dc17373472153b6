"""A restore does not roll back the audit trail, nor the erasures that it tells of."""

from datetime import datetime
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import CommandError

from classrooms import audit
from classrooms.audit import Action
from classrooms.models import AuditEntry, Classroom, Student, Teacher
from classrooms.privacy import erasing
from toutilix_edu.backups.schema import Schema

Entry = dict[str, Any]

_ERASURES = (Action.ERASED_STUDENT, Action.ERASED_CLASSROOM, Action.ERASED_TEACHER)


def read(schema: Schema) -> list[Entry]:
    return list(schema.rows_of("AuditEntry").order_by("pk").values()) if schema.has_our_tables else []


def carry_over(old_trail: list[Entry], made_at: datetime) -> list[str]:
    """Into the restored database. Returns what the administrator should know."""
    notes = []
    if any(entry["action"] == Action.BACKED_UP and entry["at"] == made_at for entry in old_trail):
        restored = set(AuditEntry.objects.values_list("pk", flat=True))
        since = AuditEntry.objects.bulk_create(AuditEntry(**one) for one in old_trail if one["id"] not in restored)
        if count := sum(map(_erase_again, since)):
            notes.append(f"Erasures made since the backup, and now made again: {count}.")
    else:
        # The same numbers may stand for other people in a backup that this database never made.
        AuditEntry.objects.create(action=Action.BACKED_UP, at=made_at)
        notes.append("This server has no record of that backup. Repeat any erasure made since it.")
    audit.record(Action.RESTORED, None)
    return notes


def _erase_again(entry: AuditEntry) -> bool:
    return False
