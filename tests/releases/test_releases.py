"""Every release's data opens whole. If this fails, mend the code or its migrations, and never the kept data."""

import pytest

from classrooms.models import Student, Teacher
from tests.releases.kept import RELEASES
from tests.support.servers import PASSWORD, own_storage
from tests.support.whole_school import call, read, toutilix


def holds(found, expected):
    """A later release may add keys to an object and cells to a row, but nothing may change or go."""
    if isinstance(expected, dict):
        return all(key in found and holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        rest = iter(found)
        return all(any(holds(item, wanted) for item in rest) for wanted in expected)
    return found == expected


def opened(classrooms):
    school = read(classrooms)
    assert Teacher.objects.get(email="colleague@school.example").check_password(PASSWORD)
    return {**school, "next_student": Student.objects.create(classroom_id=classrooms[0], first_name="New").pk}


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_its_data_folder_and_its_backup_give_the_same_reports_as_ever(release, tmp_path):
    """Beside PostgreSQL, this also moves a school there from SQLite."""
    folder = release.unpack(tmp_path / "folder")
    toutilix(folder, "migrate", "--skip-checks")
    migrated = call(folder, opened, release.classrooms)
    for classroom, facts in release.facts.items():
        for name, expected in facts.items():
            assert holds(migrated["facts"][classroom][name], expected), (classroom, name)
    assert migrated["next_student"] == release.erased_student + 1

    with own_storage() as storage:
        place = {**storage, "TOUTILIX_DATA": tmp_path / "restored"}
        toutilix(place, "restore", release.backup)
        assert call(place, opened, release.classrooms) == migrated
