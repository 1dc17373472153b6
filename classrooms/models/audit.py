from django.db import models
from django.utils import timezone


class AuditEntry(models.Model):
    """Who exported or erased something, or changed who may see it. It holds numbers only, so it outlives an erasure."""

    class Action(models.TextChoices):
        EXPORTED_STUDENT = "exported_student", "exported everything about a student"
        EXPORTED_MEASURES = "exported_measures", "exported the measures"
        EXPORTED_LOG = "exported_log", "exported the log"
        BACKED_UP = "backed_up", "made a backup"
        RESTORED = "restored", "restored a backup"
        ERASED_STUDENT = "erased_student", "erased a student"
        ERASED_CLASSROOM = "erased_classroom", "erased a classroom"
        ERASED_TEACHER = "erased_teacher", "erased a teacher"
        INVITED_TEACHER = "invited_teacher", "invited a teacher"
        CREATED_ACCOUNT = "created_account", "created an account"
        SUSPENDED_TEACHER = "suspended_teacher", "suspended a teacher"
        REINSTATED_TEACHER = "reinstated_teacher", "reinstated a teacher"
        MADE_ADMINISTRATOR = "made_administrator", "made an administrator"
        UNMADE_ADMINISTRATOR = "unmade_administrator", "removed an administrator’s role"
        MADE_RESET_LINK = "made_reset_link", "made a password reset link"
        SET_PASSWORD = "set_password", "set a new password"
        HANDED_OVER_CLASSROOM = "handed_over_classroom", "handed over a classroom"
        LINKED_GOOGLE = "linked_google", "linked a Google account"
        UNLINKED_GOOGLE = "unlinked_google", "unlinked a Google account"

    at = models.DateTimeField(default=timezone.now, db_index=True)
    action = models.CharField(max_length=30, choices=Action)
    by_id = models.BigIntegerField(null=True, help_text="A teacher. Empty for a command or the retention period")
    teacher_id = models.BigIntegerField(null=True)
    classroom_id = models.BigIntegerField(null=True)
    student_id = models.BigIntegerField(null=True)

    class Meta:
        ordering = ["-at", "-pk"]

    def __str__(self) -> str:
        return f"audit entry {self.pk}"
