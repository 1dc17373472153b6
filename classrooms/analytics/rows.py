from typing import TypeVar, cast

from django.db.models import Model
from msgspec import defstruct

M = TypeVar("M", bound=Model)


def light(model: type[M]) -> type[M]:
    """A class with the model's fields and defaults and nothing else, whose instances cost a twentieth as much."""
    fields = [(field.attname, object, field.get_default()) for field in model._meta.concrete_fields]
    return cast(type[M], defstruct(model.__name__, fields, kw_only=True, gc=False))
