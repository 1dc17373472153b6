from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models

from classrooms.models.colleagues import Colleague
from classrooms.models.roster import Classroom


class TeacherManager(BaseUserManager["Teacher"]):
    def create_user(self, email: str, password: str | None = None, **fields: Any) -> "Teacher":
        teacher = self.model(email=email.lower(), **fields)
        teacher.set_password(password)
        teacher.save()
        return teacher

    create_superuser = create_user  # no account has more rights than another


class Teacher(AbstractBaseUser):
    email = models.EmailField(unique=True)
    name = models.CharField("your name", max_length=60, blank=True, help_text="As your colleagues know you.")
    is_active = models.BooleanField(default=True)
    is_administrator = models.BooleanField(default=False)
    is_made_up = models.BooleanField(default=False, help_text="Exists only to own a demo classroom")

    objects: ClassVar[TeacherManager] = TeacherManager()

    USERNAME_FIELD = EMAIL_FIELD = "email"

    @property
    def display_name(self) -> str:
        return self.name or self.email


class Invitation(models.Model):
    """A link that creates one teacher, makes one a colleague, or both. It is deleted when used."""

    token_hash = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
    first_teacher_only = models.BooleanField()
    # Only a colleague's invitation has these.
    invited_by = models.ForeignKey(Teacher, models.CASCADE, null=True, related_name="invitations")
    role = models.CharField(max_length=10, choices=Colleague.Role, blank=True)
    classrooms = models.ManyToManyField(Classroom, related_name="invitations")
    meant_for = models.CharField(max_length=60, blank=True, help_text="So that the owner can tell links apart")

    def __str__(self) -> str:
        return f"invitation {self.pk}"
