import os
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from classrooms.roster import limits
from classrooms.roster.reading.reader import entries_as_guessed, read_file
from tests.support.fuzzing import damaged, fuzzing
from tests.support.rosters import workbook

FOLDER = Path(__file__).with_name("samples")
SAMPLES = sorted(FOLDER.iterdir())
EXPECTED = (FOLDER / "expected.tsv").read_text("utf-8")
TEXTS = {
    sample.name: sample.read_text("cp1252" if "windows" in sample.name else "utf-8")
    for sample in SAMPLES
    if sample.suffix != ".xlsx"
}


def names_in(content):
    return [entry.name for entry in entries_as_guessed(read_file(BytesIO(content))[0]) if not entry.skip]


def printed(content):
    return "".join(f"{first}\t{last}\n" for first, last in names_in(content))


def zipped(members):
    with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.name)
def test_the_command_prints_each_sample(sample, capsys):
    call_command("preview_roster", sample)
    assert capsys.readouterr() == (EXPECTED, "")


@pytest.mark.parametrize("sample", TEXTS)
def test_a_sample_saved_another_way(sample):
    text = TEXTS[sample]
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"):
        assert printed(text.encode(encoding)) == EXPECTED, encoding
    for variant in (text.upper(), text.lower(), text.replace("\n", "\r\r"), f"Room 12, 2026-27\n\n{text}\n,,\n"):
        assert printed(variant.encode()) == EXPECTED, variant


def test_the_likeliest_sheet_is_read_unless_another_is_chosen(tmp_path, capsys):
    headings = ["First name", "Last name", "Period"]
    file = tmp_path / "classes.csv"  # misnamed
    file.write_bytes(
        workbook(
            Notes=[["Bring a pencil"]],
            Teachers=[headings, ["Pat", "Lee", 1]],
            Owls=[headings, ["Maya", "Rivera", 1], ["Sam", "Okafor", 2.0]],
            Jays=[[], [None, *headings], [None, "Ben", "Null"]],
        )
    )
    for options, expected in [
        ({}, "Maya Rivera Sam Okafor"),
        ({"section": "2"}, "Sam Okafor"),
        ({"sheet": "Jays"}, "Ben Null"),
    ]:
        call_command("preview_roster", file, **options)
        assert capsys.readouterr().out.split() == expected.split()
    with pytest.raises(CommandError, match="Found: Owls, Jays"):
        call_command("preview_roster", file, sheet="Larks")


WRONG = {
    "empty": b"",
    "old Office file": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "PDF": b"%PDF-1.7",
    "picture": b"\x89PNG\r\n",
    "web page": b"<html><table>",
    "JSON": b'[{"name": "Maya"}]',
    "neither text": bytes(range(256)),
    "OpenDocument": zipped({"content.xml": ""}),
    "Word": zipped({"word/document.xml": ""}),
    "zip archive": zipped({"users.csv": ""}),
    "damaged": zipped({"xl/workbook.xml": ""}),
    "limit is 2 MB": b"x" * (limits.LARGEST_FILE + 1),
    "10 MB unzipped": zipped({"xl/workbook.xml": " " * (limits.LARGEST_UNZIPPED + 1)}),
    "5,000 rows": b"Maya\n" * (limits.MOST_ROWS + 1),
    "500 columns": b"Name," + b"x," * limits.MOST_COLUMNS + b"\n",
    "on one line": b"x" * 200_000,
    "would make 201": b"Maya\n" * (limits.MOST_STUDENTS + 1),
}


@pytest.mark.parametrize("cause", WRONG)
def test_a_wrong_file_is_told_its_cause(cause):
    with pytest.raises(ValidationError, match=cause):
        names_in(WRONG[cause])


def test_the_command_complains_in_one_line_and_leaves_no_data(tmp_path):
    (file := tmp_path / "list.pdf").write_bytes(WRONG["PDF"])
    done = subprocess.run(
        [sys.executable, "-m", "toutilix_edu", "preview_roster", file],
        env={**os.environ, "TOUTILIX_DATA": str(tmp_path / "data")},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "is a PDF" in done.stderr
    assert list(tmp_path.iterdir()) == [file]


with ZipFile(FOLDER / "class-list.xlsx") as sample_book:
    PARTS = {name: sample_book.read(name) for name in sample_book.namelist()}
SCRAPS = [*(bytes([byte]) for byte in b'\n\r\t,;"( .1@<\0'), b"Name", b"Jr", b"-", b"9" * 12, b"e999", b"\xff\xfe"]


@st.composite
def damaged_workbooks(draw):
    """Sound as an archive, so that the damage reaches the reader of any part of it."""
    part = draw(st.just("xl/worksheets/sheet1.xml") | st.sampled_from(sorted(PARTS)))
    return zipped({**PARTS, part: draw(damaged(st.just(PARTS[part]), SCRAPS))})


@fuzzing(200)
@given(damaged(st.sampled_from(SAMPLES).map(Path.read_bytes), SCRAPS) | damaged_workbooks() | st.binary())
def test_a_damaged_file_gives_names_that_fit_or_a_complaint(content):
    try:
        names = names_in(content)
    except ValidationError as complaint:
        assert "\n" not in complaint.messages[0]
    else:
        assert all(name.first and max(map(len, name)) <= limits.LONGEST_NAME for name in names)


def test_a_row_that_a_filter_hides_is_skipped_but_can_be_taken():
    book = Workbook()
    for row in [("First", "Last"), ("Maya", "Rivera"), (), ("Al", "Poe"), ("Sam", "Lee")]:
        book.active.append(row)
    book.active.row_dimensions[4].hidden = True
    book.save(file := BytesIO())
    entries = entries_as_guessed(read_file(BytesIO(file.getvalue()))[0])
    skips = [(entry.name.first, entry.skip) for entry in entries]
    assert skips == [("Maya", ""), ("Al", "Hidden in the spreadsheet"), ("Sam", "")]
