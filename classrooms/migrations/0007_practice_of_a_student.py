from typing import Any

import django.db.models.deletion
from django.db import migrations, models


def forget_practice(apps: Any, schema_editor: Any) -> None:
    tables = apps.get_model("classrooms", "Practice")._meta.get_field("table").related_model
    tables.objects.filter(practice__isnull=False).delete()


class Migration(migrations.Migration):
    atomic = False

    dependencies = [
        ("classrooms", "0006_classsession_computers_savedlesson_computers_and_more"),
    ]

    operations = [
        migrations.RunPython(forget_practice),
        migrations.RemoveField(model_name="practice", name="claim"),
        migrations.AddField(
            model_name="practice",
            name="session",
            field=models.ForeignKey(
                default=0,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="practices",
                to="classrooms.classsession",
            ),
            preserve_default=False,
        ),
        migrations.AddField(
            model_name="practice",
            name="student",
            field=models.ForeignKey(
                default=0,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="practices",
                to="classrooms.student",
            ),
            preserve_default=False,
        ),
    ]
