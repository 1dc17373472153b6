"""The Spanish catalogs, which `make translations` updates and compiles."""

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
FOR_STUDENTS = ["templates/student/**/*.html", "classrooms/web/student/*.py", "classrooms/signin/*.py"]
SOURCES = {"django": SENT_HOME + FOR_STUDENTS, "djangojs": ["static/js/**/*.js"]}
KNOWN = {"django": {"One strength", "Silent e", "Tap your name"}, "djangojs": {"Play it", "Timekeeper"}}
KEYWORDS = {"_": None, "gettext": (1,), "gettext_noop": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}


@pytest.fixture(scope="module", params=SOURCES)
def domain(request):
    return request.param


@pytest.fixture(scope="module")
def spanish(domain):
    with (FOLDER / f"{domain}.po").open("rb") as source:
        return {(each.context, each.id): each.string for each in read_po(source) if is_translated(each)}


def is_translated(message):
    return message.id and not message.fuzzy and all(message.string if message.pluralizable else [message.string])


def messages_in(path):
    code = path.read_text()
    if path.suffix == ".html":
        code = "\n".join(line.strip() for line in templatize(code).splitlines())
    language = "javascript" if path.suffix == ".js" else "python"
    found = extract(language, BytesIO(code.encode()), KEYWORDS, options={"parse_template_string": True, "jsx": False})
    return {(context, message) for _, message, _, context in found}


def test_everything_that_goes_home_or_that_a_student_reads_has_its_spanish(domain, spanish):
    needed = {message for pattern in SOURCES[domain] for path in ROOT.glob(pattern) for message in messages_in(path)}

    assert KNOWN[domain] < {english for _, english in needed}
    assert needed - set(spanish) == set(), "Run `make translations`, write the Spanish, and run it again"


def test_no_sentence_of_a_students_script_is_left_out_of_gettext():
    scripts = [path for folder in ("play", "student") for path in ROOT.glob(f"static/js/{folder}/**/*.js")]
    code = re.sub(r"/\*.*?\*/|// [^\n]*", "", "".join(path.read_text() for path in scripts), flags=re.DOTALL)
    sentences = set(re.findall(r'"([A-Z][a-z’]* [^"\n]*[a-z][^"\n]*)"', code))
    marked = str({message for path in scripts for message in messages_in(path)})

    assert "Time is up!" in sentences
    assert [sentence for sentence in sentences if sentence not in marked] == []


def test_a_translation_has_the_blanks_and_tags_of_its_english(spanish):
    def slots(text):
        return set(re.findall(r"%\(\w+\)\w|</?\w+>", str(text)))

    assert [english for english, translated in spanish.items() if slots(english) != slots(translated)] == []


def test_the_compiled_catalog_is_up_to_date(domain, spanish):
    with (FOLDER / f"{domain}.mo").open("rb") as compiled:
        catalog = gettext.GNUTranslations(compiled)

    def look_up(context, key):
        if context:
            return catalog.pgettext(context, key)
        return catalog.gettext(key) if isinstance(key, str) else (catalog.ngettext(*key, 1), catalog.ngettext(*key, 2))

    assert {key: look_up(*key) for key in spanish} == spanish, "Run `make translations`"
