import re
from pathlib import Path

import pytest
from django.apps import apps
from django.db.models import Model
from django.urls import reverse

from classrooms.privacy import stored_fields

ROOT = Path(__file__).parents[3]
MODELS = {model._meta.label: model for model in apps.get_models(include_auto_created=True)}
STATED = [pair for group in stored_fields.stated()["groups"] for pair in group["models"].items()]


def test_every_field_of_every_installed_model_has_a_reason():
    assert sorted(label for label, _ in STATED) == sorted(MODELS), "see classrooms/privacy/stored_fields.toml"
    kinds = [kind for group in stored_fields.groups() for kind in group.kinds]
    assert {kind.label: kind.fields_by_reason[""] for kind in kinds if "" in kind.fields_by_reason} == {}


def test_every_reason_names_a_field():
    bases = {base.__name__: base for model in MODELS.values() for base in model.__mro__ if base is not Model}
    sources = [(MODELS[label], entry["fields"]) for label, entry in STATED]
    sources += [(bases[name], each) for name, each in stored_fields.stated()["inherited"].items() if name != "Model"]
    for model, reasons in sources:
        named = " ".join(reasons).split()
        assert len(named) == len(set(named)), model
        assert set(named) <= {field.name for field in model._meta.concrete_fields}, model


def test_every_cookie_and_use_of_browser_storage_is_listed(client, db):
    page = client.get(reverse("stored_data")).text
    code = [path.read_text() for path in ROOT.glob("classrooms/**/*.py")]
    cookies = {name for text in code for name in re.findall(r'^\w*COOKIE = "(\w+)"', text, re.MULTILINE)}
    assert "toutilix_student" in cookies
    assert {name for name in cookies if f"<code>{name}</code>" not in page} == set()
    storage = re.compile(r"(local|session)Storage|indexedDB|document\.cookie")
    scripts = {path.stem for path in ROOT.glob("static/js/**/*.js") if storage.search(path.read_text())}
    assert scripts == {"text-box", "preferences", "correction-dialog", "connection-check"}, "see stored_data.html"


@pytest.mark.parametrize("is_on", [True, False])
def test_both_statements_are_true_to_the_settings(client, db, settings, is_on):
    settings.RETENTION_MONTHS, settings.BACKUP_DAYS = 18, 12
    settings.SENDS_EMAIL, settings.GOOGLE_DOMAINS = is_on, ["school.example"] * is_on
    page, state = client.get(reverse("stored_data")).text, "on" if is_on else "off"
    for fact in ("18 months after", "12 days", "30 months", f"Google sign-in is {state}", f"Email is {state}"):
        assert fact in page
    english, spanish = (client.get(reverse("family_notice"), {"language": code}).text for code in ("en", "es"))
    assert "about 18 months" in english
    assert "12 days" in english
    assert "unos 18 meses" in spanish
    assert "12 días" in spanish
    assert "child" not in spanish
    assert ("Google" in english, "Emails go" in english, "Google" in spanish) == (is_on,) * 3
    assert client.get(reverse("family_notice"), {"language": "<x>"}).text.count("<article") == 2
