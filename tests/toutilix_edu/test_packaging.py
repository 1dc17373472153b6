"""The product, installed away from its checkout, from a wheel and from a git URL, on each Python that it supports.

By default each source and each Python is tried once, with the versions of constraints.txt.
EVERY_INSTALL=1 tries all six pairs, with the newest dependencies, as a school would get them.
"""

import os
import re
import shutil
import sys
import sysconfig
import tomllib
from importlib.metadata import distribution
from itertools import product
from types import SimpleNamespace
from urllib.parse import urljoin
from zipfile import ZipFile

import httpx
import pytest
from django.utils.html import strip_tags
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from classrooms.simulation.pages import TeacherBrowser
from tests.support.processes import eventually, job, run
from tests.support.servers import EMAIL, PASSWORD, ROOT
from tests.support.services import lacking
from tests.support.sockets import Lesson

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
EVERY = bool(os.environ.get("EVERY_INSTALL"))
INSTALLS = [("wheel", "3.11"), ("git_url", "3.12"), ("wheel", "3.13")]
if EVERY:
    INSTALLS = list(product(("wheel", "git_url"), ("3.11", "3.12", "3.13")))
# Each new environment would otherwise compile Django once for the server, and again for its worker.
COMPILING_ONCE = {"PYTHONDONTWRITEBYTECODE": ""}


def output_of(*command, **options):
    result = run(*command, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


def uv(*arguments):
    """With this machine's certificates, and its index for pip if it has one: uv reads neither by itself."""
    pip_settings = output_of(sys.executable, "-m", "pip", "config", "list")
    indexes = re.findall(r"^(?:global|:env:)\.index-url='(.+)'", pip_settings, re.MULTILINE)
    index = {"UV_DEFAULT_INDEX": os.environ.get("PIP_INDEX_URL", indexes[0])} if indexes else {}
    output_of("uv", "--system-certs", "--no-python-downloads", *arguments, **index)


def interpreter(version):
    if name := shutil.which(f"python{version}"):
        found = run(name, "-c", "import sys; print(sys.executable)", PYENV_VERSION=version)  # wakes pyenv's shim
        if found.returncode == 0:
            return found.stdout.strip()
    return lacking(f"python{version} on PATH")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """From no more than the image is built from, so that the fonts have to be cut afresh."""
    source, folder = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("wheel")
    for name in re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE):
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / name, source)
    shutil.rmtree(source / "toutilix_edu/fonts")
    output_of(sys.executable, "-m", "build", "--wheel", "--no-isolation", f"--outdir={folder}", source)
    return next(folder.glob("*.whl"))


@pytest.fixture
def git_url():
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        lacking("a git checkout")
    return f"git+{ROOT.as_uri()}"


def install(source, version, folder):
    """Returns the `toutilix` of a new environment. No dependency may need a compiler."""
    is_ours = version == sysconfig.get_python_version()
    output_of(sys.executable if is_ours else interpreter(version), "-m", "venv", "--without-pip", folder)
    options = [] if EVERY else [f"--constraint={ROOT / 'constraints.txt'}"]
    if is_ours and not EVERY:  # `make install` has just installed these very dependencies
        (folder / f"lib/python{version}/site-packages/tests.pth").write_text(sysconfig.get_path("purelib"))
        options = ["--no-deps"]
    uv("pip", "install", f"--python={folder}", *options, source)
    wheels = folder.glob("lib/*/site-packages/*.dist-info/WHEEL")
    assert [each.parent.name for each in wheels if re.search(r"Tag: .*-linux_", each.read_text())] == []
    return folder / "bin/toutilix"


def expect_pages_with_their_files(url):
    links = re.findall(r'(?:href|src)="(/static/[^"]+)"', httpx.get(url).text)
    with httpx.Client(base_url=url) as browser:
        files = {link: browser.get(link).raise_for_status() for link in links}
        [sheet] = [link for link in files if link.endswith("css/base.css")]
        fonts = re.findall(r'url\("([^"]+\.woff2)"\)', files[sheet].text)
        assert {browser.get(urljoin(sheet, font)).content[:4] for font in fonts} == {b"wOF2"}


def expect_a_session_to_be_recorded(server):
    def records():
        found = server.teacher.http.get(f"/sessions/{lesson.session.id}/records.json").json()
        return not found["behind"] and found

    with Lesson(server) as lesson:
        children = lesson.seat()
        word = children[0].play_word()
        children[1].until(lambda child: child.story == [word])
        assert lesson.console.command("finish", ending="now") == "done"
    assert [each["final"] for each in eventually(records)["words"]] == [word]
    assert word.title() in strip_tags(server.teacher.http.get(f"/sessions/{lesson.session.id}/report/").text)


@pytest.mark.parametrize(("source", "version"), INSTALLS)
def test_an_installed_copy_hosts_a_session_from_an_empty_folder(request, tmp_path, source, version):
    toutilix = install(request.getfixturevalue(source), version, tmp_path / "environment")
    (empty := tmp_path / "empty").mkdir()
    with job(toutilix, "serve", "--port=0", cwd=empty, TOUTILIX_DATA=tmp_path / "data", **COMPILING_ONCE) as serving:
        server = SimpleNamespace(url=serving.url(), teacher=TeacherBrowser(serving.url()))
        server.teacher.sign_up(serving.invitation(), EMAIL, PASSWORD)
        expect_pages_with_their_files(server.url)
        expect_a_session_to_be_recorded(server)
        serving.process.terminate()
        assert serving.process.wait() == 0
        assert serving.output.endswith("Press Ctrl-C to stop.\n")
    assert list(empty.iterdir()) == []
    assert list(tmp_path.glob("environment/lib/*/site-packages/games/rules/__pycache__")), "it ran another copy"


def test_the_wheel_holds_its_licenses_and_translations(wheel):
    with ZipFile(wheel) as files:
        about = f"toutilix_edu-{PROJECT['version']}.dist-info"
        assert b"License-Expression: MIT AND OFL-1.1" in files.read(f"{about}/METADATA")
        assert files.read(f"{about}/licenses/LICENSE") == (ROOT / "LICENSE").read_bytes()
        assert b"SIL Open Font License" in files.read("toutilix_edu/fonts/OFL.txt")
        assert {f"toutilix_edu/locale/es/LC_MESSAGES/{name}.mo" for name in ("django", "djangojs")} < {
            *files.namelist()
        }


def installed_with(needed):
    yield canonicalize_name(needed.name)
    for each in map(Requirement, distribution(needed.name).requires or ()):
        if not each.marker or any(each.marker.evaluate({"extra": extra}) for extra in ("", *needed.extras)):
            yield from installed_with(each)


def test_the_credits_name_every_library_that_is_installed_with_it():
    credited = set(map(canonicalize_name, re.findall(r"\w[\w-]*", (ROOT / "docs/credits.md").read_text())))
    assert {name for line in PROJECT["dependencies"] for name in installed_with(Requirement(line))} - credited == set()


def test_constraints_pin_every_dependency_by_version_alone():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    assert [line for line in lines if not re.fullmatch(r"[\w.-]+==[\w.]+", line)] == []
    pins = {canonicalize_name(name): version for name, version in (line.split("==") for line in lines)}
    for needed in map(Requirement, [*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["dev"]]):
        pin = pins.get(canonicalize_name(needed.name))
        if str(needed.specifier).startswith("=="):  # by Python's version, so that one pin for all would conflict
            assert not pin, f"{needed.name} must not be in constraints.txt"
        else:
            assert pin and pin in needed.specifier, f"{needed} is not pinned: run `make constraints`"


def test_make_install_builds_the_environment_and_starts_nothing():
    steps = run("make", "install", "--dry-run", "--always-make", cwd=ROOT).stdout
    assert "-m venv .venv" in steps
    assert "--constraint constraints.txt" in steps
    assert "bin/toutilix" not in steps
