"""Students for a test, by the way that an import adds them."""

from io import BytesIO

from openpyxl import Workbook

from classrooms.roster.enrolling import enroll
from classrooms.roster.preview import preview
from classrooms.roster.reading.reader import entries_as_guessed, read_paste


def read_names(pasted):
    return [entry.name for entry in entries_as_guessed(read_paste(pasted)[0]) if not entry.skip]


def add_students(classroom, pasted):
    return enroll(classroom, preview(entries_as_guessed(read_paste(pasted)[0]), classroom.students.all()))


def workbook(**sheets):
    book = Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(buffer := BytesIO())
    return buffer.getvalue()
