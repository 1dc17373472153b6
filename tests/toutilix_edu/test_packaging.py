"""The product, installed away from its checkout. Its dependencies are the ones that the tests run on."""

import re
import shutil
import sys
import tomllib
from urllib.parse import urljoin

import httpx
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from classrooms.simulation.pages import TeacherBrowser
from tests.support.processes import job, run
from tests.support.servers import EMAIL, PASSWORD, ROOT
from tests.support.services import lacking


def python(*arguments, **options):
    result = run(sys.executable, *arguments, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def wheel(folder):
    """From no more than the image is built from, so that the fonts have to be cut afresh."""
    source = folder / "source"
    source.mkdir()
    for name in re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE):
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / name, source)
    shutil.rmtree(source / "toutilix_edu/fonts")
    python("-m", "build", "--wheel", "--no-isolation", f"--outdir={folder}", source)
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        lacking("a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_serves_pages_and_their_files_from_an_empty_folder(tmp_path, source):
    site, empty = tmp_path / "site", tmp_path / "empty"
    empty.mkdir()
    offline = ["--no-deps", "--no-index", "--no-build-isolation"]
    python("-m", "pip", "install", *offline, f"--target={site}", source(tmp_path))
    installed = {"cwd": empty, "PYTHONPATH": site, "TOUTILIX_DATA": tmp_path / "data"}
    assert str(site) in python("-m", "toutilix_edu", "findstatic", "css/base.css", **installed)
    assert {path.stem for path in site.glob("toutilix_edu/locale/es/LC_MESSAGES/*.mo")} == {"django", "djangojs"}

    with job(site / "bin/toutilix", "serve", "--port=0", **installed) as server:
        url = server.url()
        TeacherBrowser(url).sign_up(server.invitation(), EMAIL, PASSWORD)
        links = re.findall(r'(?:href|src)="(/static/[^"]+)"', httpx.get(url).text)
        files = {link: httpx.get(url + link).raise_for_status() for link in links}
        [sheet] = [link for link in files if link.endswith("css/base.css")]
        fonts = re.findall(r'url\("([^"]+\.woff2)"\)', files[sheet].text)
        assert {httpx.get(urljoin(url + sheet, font)).content[:4] for font in fonts} == {b"wOF2"}
        assert "Traceback" not in server.output
    assert list(empty.iterdir()) == []


def test_constraints_pin_every_dependency_by_version_alone():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    assert [line for line in lines if not re.fullmatch(r"[\w.-]+==[\w.]+", line)] == []
    pins = {canonicalize_name(name): version for name, version in (line.split("==") for line in lines)}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for needed in map(Requirement, [*project["dependencies"], *project["optional-dependencies"]["dev"]]):
        pin = pins.get(canonicalize_name(needed.name))
        assert pin and pin in needed.specifier, f"{needed} is not pinned: run `make constraints`"


def test_make_install_builds_the_environment_and_starts_nothing():
    steps = run("make", "install", "--dry-run", "--always-make", cwd=ROOT).stdout
    assert "-m venv .venv" in steps
    assert "--constraint constraints.txt" in steps
    assert "bin/toutilix" not in steps
