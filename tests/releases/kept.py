"""What `make.py` has kept from each release."""

import json
from pathlib import Path
from zipfile import ZipFile


class Release:
    def __init__(self, folder):
        self.name, self.backup, self._folder = folder.name, folder / "backup.zip", folder
        expected = json.loads((folder / "expected.json").read_text())
        self.facts, self.erased_student = expected["facts"], expected["erased_student"]
        self.classrooms = list(map(int, self.facts))

    def unpack(self, data):
        with ZipFile(self._folder / "data-folder.zip") as folder:
            folder.extractall(data)
        return {"TOUTILIX_DATA": data}


_folders = (file.parent for file in Path(__file__).parent.glob("*/expected.json"))
RELEASES = [Release(folder) for folder in sorted(_folders, key=lambda folder: list(map(int, folder.name.split("."))))]
