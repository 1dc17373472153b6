import django_stubs_ext
from django.apps import AppConfig

# Lets annotations such as `ModelForm[Classroom]` run.
django_stubs_ext.monkeypatch()


class ClassroomsConfig(AppConfig):
    name = "classrooms"
