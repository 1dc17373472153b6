"""Inviting a colleague, and a substitute's day, in Chromium."""

import re

from playwright.sync_api import expect

from tests.support.accessibility import all_faults
from tests.support.days import zone_at_midday
from tests.support.sockets import NAMES
from tests.support.windows import follow, open_as


def test_a_link_is_copied_and_a_pass_printed_and_used(server, window):
    classroom = server.teacher.create_classroom("Room 12", NAMES, time_zone=zone_at_midday())
    teacher = open_as(window(), server.teacher, f"/classrooms/{classroom}/colleagues/invite/")
    follow(teacher.get_by_role("button", name="Make the link"))
    teacher.get_by_role("button", name="Copy").click()
    expect(teacher.get_by_text("Copied.")).to_be_visible()
    assert all_faults(teacher) == []

    teacher.get_by_role("link", name="Done").click()
    teacher.get_by_role("link", name="Print a pass").click()
    follow(teacher.get_by_role("button", name="Make the pass"))
    code = teacher.locator(".pass-code").inner_text()
    assert all_faults(teacher) == []
    assert len(re.findall(rb"/Type /Page\b", teacher.pdf(format="Letter"))) == 1

    substitute = window()
    substitute.goto(f"{server.url}/sub/#{code}")
    expect(substitute).to_have_url(f"{server.url}/sub/")
    substitute.get_by_role("button", name="Open today’s lesson").click()
    follow(substitute.get_by_role("button", name="Start the lesson"))
    substitute.get_by_role("button", name="Cancel the session").click()
    expect(substitute.get_by_text("The session is over")).to_be_visible()
