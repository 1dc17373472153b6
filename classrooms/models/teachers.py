from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models


class TeacherManager(BaseUserManager["Teacher"]):
    def create_user(self, email: str, password: str | None = None, **fields: Any) -> "Teacher":
        teacher = self.model(email=email.lower(), **fields)
        teacher.set_password(password)
        teacher.save()
        return teacher

    create_superuser = create_user  # no account has more rights than another


class Teacher(AbstractBaseUser):
    email = models.EmailField(unique=True)
    is_active = models.BooleanField(default=True)
    is_made_up = models.BooleanField(default=False, help_text="Exists only to own a demo classroom")

    objects: ClassVar[TeacherManager] = TeacherManager()

    USERNAME_FIELD = EMAIL_FIELD = "email"


class Invitation(models.Model):
    """A link that creates one teacher. It is deleted when used."""

    token_hash = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
    first_teacher_only = models.BooleanField()

    def __str__(self) -> str:
        return f"invitation {self.pk}"
