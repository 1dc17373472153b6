"""The manual's links lead somewhere, and its reference lists exactly the commands and variables that exist."""

import re
from pathlib import Path

from django.core.management import get_commands

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
REFERENCE = ROOT / "docs/it/reference.md"
OUR_APPS = ("toutilix_edu", "classrooms", "games")
# One of ours by its prefix, or any name that is read from the environment or filled in by compose.
VARIABLE = r"""\bTOUTILIX_[A-Z_]+|(?:\b(?:env|variables)\.\w+\("|environ\.get\(["']|\$\{)([A-Z_]+)"""


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.M | re.S)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def listed(name):
    """What the reference's tables name in their first column."""
    cells = re.findall(r"^\| (.+?) \|", REFERENCE.read_text(), re.M)
    return set(re.findall(rf"`({name})[ `]", " ".join(cells)))


def test_every_relative_link_and_anchor_resolves():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(page))]
    assert links
    assert [f"{page.relative_to(ROOT)}: {link}" for page, link in links if not leads_somewhere(page, link)] == []


def test_the_reference_lists_every_command():
    commands = get_commands()
    ours = {name for name, app in commands.items() if app.startswith(OUR_APPS)}
    assert ours <= listed("[a-z_]+") <= commands.keys()


def test_the_reference_lists_every_environment_variable():
    sources = [*ROOT.glob("toutilix_edu/**/*.py"), *ROOT.glob("classrooms/management/**/*.py")]
    text = "\n".join(source.read_text() for source in [*sources, ROOT / "docker-compose.yml"])
    read = {match[1] or match[0] for match in re.finditer(VARIABLE, text)}
    assert listed("[A-Z_]+") == read | {"LAN"}  # which only the Makefile reads
