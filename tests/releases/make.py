"""Makes this release's made-up school, which every later release must open: `python -m tests.releases.make`.

Run it once for each release, when its migrations are final. Never run it again for a version that has been released.
"""

import json
import os
import shutil
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

import django


def main():
    with TemporaryDirectory() as scratch:
        os.environ.pop("DATABASE_URL", None)
        os.environ |= {"TEST_RUN_FOLDER": scratch, "TOUTILIX_DATA": f"{scratch}/unused"}
        os.environ["DJANGO_SETTINGS_MODULE"] = "toutilix_edu.settings"
        django.setup()
        from tests.releases import school
        from tests.support.whole_school import call, read, toutilix

        (data := Path(scratch, "data")).mkdir()
        place = {"TOUTILIX_DATA": data}
        classrooms = school.play(data)
        erased = call(place, school.furnish, classrooms[0])
        facts = call(place, read, classrooms)["facts"]

        release = Path(__file__).with_name(version("toutilix-edu"))
        shutil.rmtree(release, ignore_errors=True)
        release.mkdir()
        toutilix(place, "backup", release / "backup.zip")
        with ZipFile(release / "data-folder.zip", "w", ZIP_DEFLATED, compresslevel=9) as folder:
            for file in filter(Path.is_file, data.iterdir()):
                folder.write(file, file.name)
        (release / "expected.json").write_text(json.dumps({"erased_student": erased, "facts": facts}) + "\n")
        print(f"Made {release}")


if __name__ == "__main__":
    main()
