"""An uploaded file's sheets. What a file is, is told by its content: exports are often misnamed."""

import re
from io import BytesIO
from typing import IO
from zipfile import BadZipFile, ZipFile

from charset_normalizer import from_bytes
from django.core.exceptions import ValidationError

from classrooms.roster.limits import FILE_TOO_LARGE, LARGEST_FILE, LARGEST_UNZIPPED, MEGABYTE, SEND_LESS
from classrooms.roster.reading.delimited import text_sheet
from classrooms.roster.reading.sheets import Sheet

# A class list is too short to tell dozens of code pages apart, so only those that spreadsheets write compete.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman"]

_SAVE_AS = "Open it in a spreadsheet, and save it as .xlsx or CSV."
_PASTE = "Copy the names and paste them, or export the list as CSV or .xlsx."
_DAMAGED = "The file is damaged or incomplete. Export it again."
_OTHER_FILES = {
    rb"\xd0\xcf\x11\xe0": "The file is an old Office file (.xls or .doc), or has a password. "
    "Save it as .xlsx or CSV with no password, or copy the names and paste them.",
    rb"%PDF": f"The file is a PDF. {_PASTE}",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|BM....\x00\x00|RIFF....WEBP|....ftyp(hei|mif|avif)": (
        "The file is a picture. Type or paste the names, or export the list as CSV or .xlsx."
    ),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "The file is an archive. Unpack it, and choose the file that lists the students.",
}
_OTHER_TEXTS = {
    r"\{\\rtf": f"The file is a rich text document. {_PASTE}",
    r"<[!?]|<(html|table|head|body|meta|div|style)\b": f"The file is a web page or XML. {_SAVE_AS}",
    r'\{.{0,200}"doc_id"': "The file is only a link to Google Drive. There, choose File, then Download, then CSV.",
    r'\{\s*"|\[\s*[{\["]': f"The file is JSON. {_PASTE}",
}
_OTHER_ZIPS = {
    "content.xml": f"The file is an OpenDocument file (.ods or .odt). {_SAVE_AS}",
    "xl/workbook.bin": f"The file is a binary workbook (.xlsb). {_SAVE_AS}",
    "word/document.xml": f"The file is a Word document. {_PASTE}",
    "ppt/presentation.xml": f"The file is a PowerPoint presentation. {_PASTE}",
    "Index/Document.iwa": "The file is from Numbers or Pages. There, choose File, then Export To, then CSV or Excel.",
}
_ZIP = "The file is a zip archive. Unzip it, and choose the file that lists the students (in OneRoster, users.csv)."
_NOT_TEXT = f"The file is neither text nor an Excel workbook. {_PASTE}"
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19]")


def file_sheets(file: IO[bytes]) -> list[Sheet]:
    content = file.read(LARGEST_FILE + 1)
    if len(content) > LARGEST_FILE:
        raise ValidationError(FILE_TOO_LARGE)
    if content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _zipped_sheets(content)
    for signature, complaint in _OTHER_FILES.items():
        if re.match(signature, content, re.DOTALL):
            raise ValidationError(complaint)
    return [text_sheet(_text(content))]


def _text(content: bytes) -> str:
    decoded = from_bytes(content, cp_isolation=_ENCODINGS, threshold=1).best()
    if decoded is None or _CONTROL_CHARACTER.search(text := str(decoded).rstrip("\x00")):
        raise ValidationError(_NOT_TEXT)
    for opening, complaint in _OTHER_TEXTS.items():
        if re.match(opening, text.lstrip(), re.DOTALL | re.IGNORECASE):
            raise ValidationError(complaint)
    return text


def _zipped_sheets(content: bytes) -> list[Sheet]:
    try:
        with ZipFile(BytesIO(content)) as archive:
            sizes = {member.filename: member.file_size for member in archive.infolist()}
    except (BadZipFile, NotImplementedError, ValueError):
        raise ValidationError(_DAMAGED) from None
    if "xl/workbook.xml" not in sizes:
        raise ValidationError(next((complaint for name, complaint in _OTHER_ZIPS.items() if name in sizes), _ZIP))
    if sum(sizes.values()) > LARGEST_UNZIPPED:
        raise ValidationError(
            f"The workbook is too large: over {LARGEST_UNZIPPED // MEGABYTE} MB unzipped. {SEND_LESS}"
        )

    from classrooms.roster.reading.workbooks import workbook_sheets  # openpyxl is slow to load, and seldom needed

    try:
        return workbook_sheets(content)
    except ValidationError:
        raise
    except Exception:  # openpyxl has no error of its own for a broken file
        raise ValidationError(_DAMAGED) from None
