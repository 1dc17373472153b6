"""Every field of every installed model, with the reason that stored_fields.toml gives for it."""

import tomllib
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from django.apps import apps
from django.db.models import Model

from classrooms.privacy import periods


@dataclass(frozen=True)
class Kind:
    """One model. Fields that share a reason are listed together, and any that lack one are under the empty reason."""

    label: str
    title: str
    kept: str
    fields_by_reason: dict[str, list[str]]


@dataclass(frozen=True)
class Group:
    title: str
    about: str
    kinds: list[Kind]


@cache
def stated() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("stored_fields.toml").read_text(encoding="utf-8"))


def groups() -> list[Group]:
    models = {model._meta.label: model for model in apps.get_models(include_auto_created=True)}
    return [
        Group(
            group["title"],
            group["about"],
            [_kind(models[label], {"kept": group["kept"], **entry}) for label, entry in group["models"].items()],
        )
        for group in stated()["groups"]
    ]


def _kind(model: type[Model], entry: dict[str, Any]) -> Kind:
    sources = [entry["fields"], *(stated()["inherited"].get(base.__name__, {}) for base in model.__mro__)]
    reasons = {name: reason for source in sources for names, reason in source.items() for name in names.split()}
    fields = [field.name for field in model._meta.concrete_fields]
    by_reason = defaultdict(list)
    for name in dict.fromkeys([*reasons, *fields]):
        if name in fields:
            by_reason[reasons.get(name, "")].append(name)
    return Kind(model._meta.label, entry["title"], entry["kept"].format(**periods.in_figures()), dict(by_reason))
