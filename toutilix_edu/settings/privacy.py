"""How long data is kept; see docs/it/privacy.md."""

from django.core.exceptions import ImproperlyConfigured

from toutilix_edu.settings.environment import env


def whole_number(name: str, default: int, least: int, most: int) -> int:
    text = env.str(name, "").strip() or str(default)
    if text not in map(str, range(least, most + 1)):
        raise ImproperlyConfigured(f"{name} must be a whole number from {least} to {most}. Unset, it is {default}.")
    return int(text)


# The default outlasts a year away and the summers on both sides of it. The least outlasts one summer.
RETENTION_MONTHS = whole_number("TOUTILIX_RETENTION_MONTHS", default=24, least=6, most=120)
BACKUP_DAYS = whole_number("TOUTILIX_BACKUP_DAYS", default=30, least=1, most=365)
