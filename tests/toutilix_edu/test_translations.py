"""The Spanish catalog, which `make translations` updates and compiles."""

import gettext
import re
from io import BytesIO

import pytest
from babel.messages.extract import extract
from babel.messages.pofile import read_po
from django.conf import settings
from django.utils.translation import templatize

from tests.support.servers import ROOT

FOLDER = settings.LOCALE_PATHS[0] / "es/LC_MESSAGES"
SENT_HOME = ["templates/print/**/*.html", "classrooms/reports/printing/*.py", "classrooms/reports/findings/*.py"]
KEYWORDS = {"_": None, "gettext": None, "gettext_noop": None, "ngettext": (1, 2)}


@pytest.fixture(scope="module")
def spanish():
    with (FOLDER / "django.po").open("rb") as source:
        return {message.id: message.string for message in read_po(source) if is_translated(message)}


def is_translated(message):
    return message.id and not message.fuzzy and all(message.string if message.pluralizable else [message.string])


def messages_in(path):
    code = path.read_text()
    if path.suffix == ".html":
        code = "\n".join(line.strip() for line in templatize(code).splitlines())
    return {message for _, message, *_ in extract("python", BytesIO(code.encode()), KEYWORDS)}


def test_everything_that_goes_home_has_its_spanish(spanish):
    needed = {message for pattern in SENT_HOME for path in ROOT.glob(pattern) for message in messages_in(path)}

    assert {"One strength", "Joining in", "Silent e"} < needed
    assert needed - set(spanish) == set(), "Run `make translations`, write the Spanish, and run it again"


def test_a_translation_has_the_blanks_and_tags_of_its_english(spanish):
    def slots(text):
        return set(re.findall(r"%\(\w+\)\w|</?\w+>", str(text)))

    assert [english for english, translated in spanish.items() if slots(english) != slots(translated)] == []


def test_the_compiled_catalog_is_up_to_date(spanish):
    with (FOLDER / "django.mo").open("rb") as compiled:
        catalog = gettext.GNUTranslations(compiled)

    def look_up(key):
        return catalog.gettext(key) if isinstance(key, str) else (catalog.ngettext(*key, 1), catalog.ngettext(*key, 2))

    assert {key: look_up(key) for key in spanish} == spanish, "Run `make translations`"
