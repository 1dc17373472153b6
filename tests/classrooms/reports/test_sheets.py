import csv
from io import BytesIO, StringIO

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape as from_excel

from classrooms.reports.export.sheets import Column, Sheet, as_csv, as_workbook


def test_text_stays_text_in_both_formats():
    risky = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", " =1", "＝1", "\x01=1", "007", "3-4", "1E5", "1" * 16]
    harmless = ["4× time", "12345", 'a,"b"\r\n=1', "a\x1bb", "Zoë"]
    sheet = Sheet("Log", [Column("Text")], [[text] for text in risky + harmless])
    content = as_csv(sheet)
    cells = [row[0] for row in load_workbook(BytesIO(as_workbook([sheet]))).active.iter_rows(min_row=2)]

    assert content.startswith(b"\xef\xbb\xbfText\r\n")
    read = [row[0] for row in csv.reader(StringIO(content.decode(), newline=""))]
    assert read[1:] == [f"'{text}" for text in risky] + harmless
    assert [(cell.data_type, from_excel(cell.value)) for cell in cells] == [("s", text) for text in risky + harmless]
