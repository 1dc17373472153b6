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
        INVITED_COLLEAGUE = "invited_colleague", "invited a colleague"
        CANCELED_INVITATION = "canceled_invitation", "canceled an invitation"
        JOINED_AS_CO_TEACHER = "joined_as_co_teacher", "joined as a co-teacher"
        JOINED_AS_COACH = "joined_as_coach", "joined as a literacy coach"
        REMOVED_COLLEAGUE = "removed_colleague", "removed a colleague"
        LEFT_CLASSROOM = "left_classroom", "left a classroom"
        ISSUED_PASS = "issued_pass", "printed a substitute’s pass"
        USED_PASS = "used_pass", "signed in with a teacher’s pass"
        CANCELED_PASS = "canceled_pass", "canceled a substitute’s pass"
        MOVED_STUDENT_OUT = "moved_student_out", "moved a student out"
        MOVED_STUDENT_IN = "moved_student_in", "moved a student in"
        OFFERED_STUDENT = "offered_student", "offered a student to a colleague"
        WITHDREW_OFFER = "withdrew_offer", "withdrew an offer of students"
        DECLINED_OFFER = "declined_offer", "declined an offer of students"
        MERGED_AWAY = "merged_away", "merged a second entry away"
        MERGED_INTO = "merged_into", "kept this entry in a merge"
        REMOVED_STUDENT = "removed_student", "removed a student who had not played"
        ARCHIVED_CLASSROOM = "archived_classroom", "archived a classroom"
        RESTORED_CLASSROOM = "restored_classroom", "took a classroom out of the archive"
        GAVE_NOTICE = "gave_notice", "gave notice of an erasure"
        KEPT = "kept", "kept records that were due for erasure"

    # These are never purged: a backup of any age may hold what they erased.
    ERASURES = (Action.ERASED_STUDENT, Action.ERASED_CLASSROOM, Action.ERASED_TEACHER, Action.REMOVED_STUDENT)

    at = models.DateTimeField(default=timezone.now, db_index=True)
    action = models.CharField(max_length=30, choices=Action)
    by_id = models.BigIntegerField(null=True, help_text="A teacher. Empty for a command or the retention period")
    teacher_id = models.BigIntegerField(null=True)
    classroom_id = models.BigIntegerField(null=True, db_index=True)
    student_id = models.BigIntegerField(null=True)

    class Meta:
        ordering = ["-at", "-pk"]

    def __str__(self) -> str:
        return f"audit entry {self.pk}"
