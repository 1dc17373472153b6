"""Cuts Lexend into the small files that base.css asks for, whenever this package is built or installed."""

import re
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from typing import Any

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

FACE = re.compile(r'url\("\.\./fonts/(.+?)"\).*?font-weight: (\d+) (\d+);.*?unicode-range: (.+?);', re.DOTALL)
FOLDER = "toutilix_edu/fonts"


class Fonts(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        folder = Path(self.root, FOLDER)
        folder.mkdir(exist_ok=True)
        for name, lightest, boldest, letters in FACE.findall(Path(self.root, "static/css/base.css").read_text()):
            (folder / name).write_bytes(cut(letters, (int(lightest), int(boldest))))
        (folder / "OFL.txt").write_bytes((files("fontpkg_lexend") / "LICENSE").read_bytes())
        build_data["artifacts"].append(FOLDER)


def cut(letters: str, weights: tuple[int, int]) -> bytes:
    font = TTFont(files("fontpkg_lexend") / "files/Lexend[wght].ttf", recalcTimestamp=False)
    options = subset.Options(name_IDs=["*"])  # the names hold the font's license
    options.layout_features.append("tnum")
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(letters))
    subsetter.subset(font)
    font = instantiateVariableFont(font, {"wght": weights})
    font.flavor = "woff2"
    font.save(packed := BytesIO())
    return packed.getvalue()
