from typing import Any

from django.db import models
from django.db.models.signals import post_delete
from django.dispatch import receiver

from classrooms.models.roster import Student
from classrooms.models.sessions import ClassSession
from games.live.models import Table


class Practice(models.Model):
    """A student's own table, for learning the game. It is no `SessionTable`, so no record is ever made of it."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True)
    session = models.ForeignKey(ClassSession, models.CASCADE, related_name="practices")
    student = models.ForeignKey(Student, models.CASCADE, related_name="practices")
    wanted = models.BooleanField(default=True, help_text="False while the student is back in the lobby")

    def __str__(self) -> str:
        return f"practice table {self.pk}"


@receiver(post_delete, sender=Practice)
def _delete_its_log(instance: Practice, **_: Any) -> None:
    Table.objects.filter(pk=instance.table_id).delete()
