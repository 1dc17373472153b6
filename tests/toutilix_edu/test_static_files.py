import re
import unicodedata

import httpx
import pytest
from django.conf import settings
from fontTools.ttLib import TTFont

from classrooms.templatetags.modules import needed
from tests.support.servers import ROOT
from toutilix_edu.static_files import version_of


def test_a_file_is_minified_compressed_and_kept_for_good(server):
    page = httpx.get(server.url)
    [address] = re.findall(r'href="(/static/\w+/css/base\.css)"', page.text)

    sheet = httpx.get(server.url + address)

    assert "no-store" in page.headers["Cache-Control"]
    assert "max-age=31536000" in sheet.headers["Cache-Control"]
    assert sheet.headers["Content-Encoding"] == "gzip"
    assert "font-family:Lexend" in sheet.text


def test_a_style_sheet_comes_with_those_that_it_imports(server):
    [address] = re.findall(r'href="(/static/\w+/css/play/student\.css)"', httpx.get(server.url).text)

    sheet = httpx.get(server.url + address).text

    assert "@import" not in sheet and sheet.index(".sheet{") < sheet.index(".card{")


def test_any_change_to_a_file_makes_a_new_version(tmp_path):
    (module := tmp_path / "room.js").write_text("1")
    first = version_of(tmp_path)
    module.write_text("2")
    edited = version_of(tmp_path)
    module.rename(tmp_path / "table.js")

    assert len({first, edited, version_of(tmp_path)}) == 3


def test_a_page_preloads_its_imports_but_not_those_that_wait():
    names = needed("js/play/room.js")

    assert {"js/dom.js", "js/i18n.js", "js/play/games.js"} < set(names)
    assert "js/play/story/screen.js" not in names


def test_no_template_literal_is_inside_another():
    """The minifier would take the inner one for code, and remove its spaces."""
    nested = re.compile(r"\$\{(?:[^{}`]|\{[^{}`]*\})*`")

    assert [path.name for path in ROOT.glob("static/js/**/*.js") if nested.search(path.read_text())] == []


@pytest.mark.parametrize(
    ("font", "names"),
    [
        ("lexend", "Zoë Núñez Søren João Françoise ¿¡’“”…"),
        ("lexend-accents", "Łucja Dvořák Şükrü İpek Ștefan Nguyễn Phương Đức Ōtani Kaʻiulani"),
        ("lexend-rest", unicodedata.normalize("NFD", "Nguyễn") + " Ṣọlá Ǎ"),
    ],
)
def test_the_font_has_the_letters_of_latin_names(font, names):
    def letters(name):
        return set(map(chr, TTFont(settings.STATICFILES_DIRS[1][1] / f"{name}.woff2").getBestCmap()))

    assert set(names) - letters("lexend") - letters(font) == set()
