from datetime import timedelta
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models, transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from classrooms.models.audit import AuditEntry
from classrooms.models.colleagues import Colleague
from classrooms.models.roster import NOBODY, Classroom

RESET_NOTICE_LASTS = timedelta(days=7)


class TeacherManager(BaseUserManager["Teacher"]):
    def get_queryset(self) -> models.QuerySet["Teacher"]:
        """The owner of erased classrooms' remnants cannot be found, and so not signed in to or relieved of them."""
        return super().get_queryset().exclude(email=NOBODY)

    def is_last_administrator(self, teacher: "Teacher") -> bool:
        """Ask it in a transaction. Its lock keeps two administrators from removing each other at once."""
        administrators = self.in_service().filter(is_administrator=True).order_by("pk")
        return list(administrators.select_for_update()) == [teacher]

    def create_user(self, email: str, password: str | None = None, **fields: Any) -> "Teacher":
        teacher = self.model(email=email.lower(), **fields)
        teacher.set_password(password)
        teacher.save()
        return teacher

    @transaction.atomic
    def create_superuser(self, email: str, password: str | None = None) -> "Teacher":
        """For Django's own `createsuperuser`."""
        teacher = self.create_user(email, password, is_administrator=True)
        for action in (AuditEntry.Action.CREATED_ACCOUNT, AuditEntry.Action.MADE_ADMINISTRATOR):
            AuditEntry.objects.create(action=action, teacher_id=teacher.pk)
        return teacher

    def get_by_natural_key(self, username: str | None) -> "Teacher":
        return self.get(email__iexact=username)

    def in_service(self) -> models.QuerySet["Teacher"]:
        return self.filter(is_active=True, is_made_up=False)


class Teacher(AbstractBaseUser):
    email = models.EmailField(unique=True)
    name = models.CharField("your name", max_length=60, blank=True, help_text="As your colleagues know you.")
    is_active = models.BooleanField(default=True)
    is_administrator = models.BooleanField(default=False)
    is_made_up = models.BooleanField(default=False, help_text="Exists only to own a demo classroom")
    invited_by = models.ForeignKey("self", models.SET_NULL, null=True, editable=False, related_name="+")
    suspensions = models.PositiveIntegerField(default=0, db_default=0, editable=False)
    # The last password reset link that an administrator or a command made.
    reset_link_at = models.DateTimeField(null=True, editable=False)
    reset_link_by = models.ForeignKey("self", models.SET_NULL, null=True, editable=False, related_name="+")

    objects: ClassVar[TeacherManager] = TeacherManager()

    USERNAME_FIELD = EMAIL_FIELD = "email"

    @property
    def display_name(self) -> str:
        return self.name or self.email

    @property
    def has_recent_reset_link(self) -> bool:
        return self.reset_link_at is not None and timezone.now() < self.reset_link_at + RESET_NOTICE_LASTS

    def get_session_auth_hash(self) -> str:
        """A sign-in that a suspension ended stays ended after the teacher is reinstated."""
        return salted_hmac(str(self.suspensions), super().get_session_auth_hash(), algorithm="sha256").hexdigest()


class Invitation(models.Model):
    """A link that creates one teacher, makes one a colleague, or both. It is deleted when used."""

    token_hash = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
    first_teacher_only = models.BooleanField()
    invited_by = models.ForeignKey(Teacher, models.CASCADE, null=True, related_name="invitations")
    email = models.EmailField(blank=True, db_default="", help_text="If given, the account can have no other")
    # Only a colleague's invitation has these.
    role = models.CharField(max_length=10, choices=Colleague.Role, blank=True)
    classrooms = models.ManyToManyField(Classroom, related_name="invitations")
    meant_for = models.CharField(max_length=60, blank=True, help_text="So that the owner can tell links apart")

    def __str__(self) -> str:
        return f"invitation {self.pk}"
