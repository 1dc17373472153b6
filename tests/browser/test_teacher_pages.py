"""A new teacher's way from the one-time link to a lesson."""

from playwright.sync_api import expect

from tests.support.servers import EMAIL, PASSWORD, new_server, own_storage
from tests.support.windows import SCREENS


def test_from_the_one_time_link_to_a_lesson(window, tmp_path):
    page = window(timezone_id="America/Denver", viewport=SCREENS["phone"])

    def press(name, role="button"):
        with page.expect_navigation():
            page.get_by_role(role, name=name).click()

    with own_storage() as storage, new_server(tmp_path, storage) as server:
        page.goto(server.invitation)
        page.get_by_label("Email").fill(EMAIL)
        page.get_by_label("Password").fill(PASSWORD)
        press("Create account")

        expect(page.get_by_label("Time zone")).to_have_value("America/Denver")
        page.get_by_label("Classroom name").fill("Room 12")
        page.get_by_label("Students").fill("1. Rivera, Maya\n2. Okafor, Sam\n3. O'Neill, Sam\n4. <b>Ben</b>")
        press("Continue")
        press("Create classroom")

        press("4 students", "link")
        press("Name and supports for Maya", "link")
        expect(page.get_by_label("Recall cue")).to_be_hidden()
        page.locator("summary").click()
        page.get_by_label("Recall cue").select_option("Three choices")
        press("Save")
        press("Lesson", "link")

        expect(page.get_by_text("Fair race")).to_be_visible()
        page.get_by_text("WES X CAN").click()
        expect(page.get_by_text("Fair race")).to_be_hidden()
        press("Start the session")

        expect(page.get_by_text("Nobody has joined yet")).to_be_visible()
        expect(page.locator(".lobby .chip")).to_have_text(["<b>Ben</b>", "Maya", "Sam O'N.", "Sam Ok."])
        expect(page.locator(".lobby")).to_contain_text("Only this computer can join")
        expect(page.get_by_role("button", name="Start now")).to_be_disabled()
        page.close()  # or the console would outlive its server

        stranger = window()
        stranger.goto(server.invitation)
        expect(stranger.get_by_role("heading")).to_have_text("You need a new invitation")
