"""Lets the browser ask for all of a page's modules at once, where it would find them one import after another."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html_join

register = template.Library()

# A statement at the start of a line, so neither a type's @import nor an import() that is meant to wait.
IMPORT = re.compile(r'^(?:import|export)\s(?:[^;"]*\sfrom\s)?"(\.[^"]+)";', re.MULTILINE)


@register.simple_tag
@cache
def preload_modules(*entries: str) -> str:
    return format_html_join("", '<link rel="modulepreload" href="{}">', ([static(name)] for name in needed(*entries)))


def needed(*entries: str) -> list[str]:
    """The entries and all that they import, nearest first."""
    names = list(entries)
    for name in names:
        for relative in IMPORT.findall(Path(str(finders.find(name))).read_text(encoding="utf-8")):
            if (imported := posixpath.normpath(posixpath.join(name, "..", relative))) not in names:
                names.append(imported)
    return names
