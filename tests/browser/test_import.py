"""A file's way from the new-classroom form, through its preview, to the Lesson page."""

from playwright.sync_api import expect

from classrooms.roster.limits import LARGEST_FILE
from tests.support.accessibility import all_faults
from tests.support.windows import follow, open_as

EXPORT = b"Student ID,First name,Last name,Nickname,Status\n900,Maya,Rivera,May,Active\n901,Sam,Okafor,,Withdrawn\n"


def test_an_upload_with_a_column_fixed(server, window):
    page = open_as(window(), server.teacher, "/classrooms/")
    page.get_by_label("Classroom name").fill("Uploaded")
    file = page.get_by_label("Or upload a file")
    file.set_input_files({"name": "big.csv", "mimeType": "text/csv", "buffer": b"x" * (LARGEST_FILE + 1)})
    expect(page.get_by_role("alert")).to_contain_text("too large")
    file.set_input_files({"name": "class.csv", "mimeType": "text/csv", "buffer": EXPORT})
    follow(page.get_by_role("button", name="Continue"))

    page.get_by_label("Goes by").focus()
    page.get_by_label("Goes by").select_option("Nickname")
    expect(page.get_by_label("Add: May Rivera")).to_be_checked()
    expect(page.get_by_label("Goes by")).to_be_focused()
    assert all_faults(page) == []
    page.get_by_label("Add anyway").check()
    page.get_by_role("button", name="Create classroom").click()
    expect(page.get_by_text("Added 2 students.")).to_be_visible()
    expect(page.get_by_role("link", name="Lesson", exact=True)).to_have_attribute("aria-current", "page")
