"""A picture secret is an animal, a ride and a place. They make a sentence, so there is no order to remember."""

import secrets
from itertools import product
from typing import NamedTuple

from django.templatetags.static import static
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

ROWS = {
    "animal": {
        "cat": _("cat"),
        "frog": _("frog"),
        "owl": _("owl"),
        "fish": _("fish"),
        "rabbit": _("rabbit"),
        "bee": _("bee"),
        "bear": _("bear"),
        "turtle": _("turtle"),
    },
    "ride": {
        "bus": _("bus"),
        "boat": _("boat"),
        "rocket": _("rocket"),
        "bike": _("bike"),
        "train": _("train"),
        "balloon": _("balloon"),
        "plane": _("plane"),
        "skateboard": _("skateboard"),
    },
    "place": {
        "moon": _("moon"),
        "castle": _("castle"),
        "tree": _("tree"),
        "tent": _("tent"),
        "rainbow": _("rainbow"),
        "mountain": _("mountain"),
        "sun": _("sun"),
        "island": _("island"),
    },
}
ALL_SECRETS = [" ".join(keys) for keys in product(*ROWS.values())]

_NAMES = {key: name for row in ROWS.values() for key, name in row.items()}


class Picture(NamedTuple):
    key: str
    name: str
    url: str


class Shown(NamedTuple):
    pictures: list[Picture]
    sentence: str


def picture(key: str) -> Picture:
    # All are in one file, so that no request gives a secret away.
    return Picture(key, str(_NAMES[key]), f"{static('art/secrets.svg')}#{key}")


def shown(secret: str) -> Shown:
    pictures = [picture(key) for key in secret.split()]
    names = {row: each.name for row, each in zip(ROWS, pictures, strict=True)}
    return Shown(pictures, gettext("The %(animal)s takes the %(ride)s to the %(place)s.") % names)


def new_secret(unlike: str = "") -> str:
    """It shares no picture with the one before."""
    old = set(unlike.split())
    return " ".join(secrets.choice([key for key in row if key not in old]) for row in ROWS.values())
