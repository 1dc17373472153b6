"""The whole way to a provider on another site and back, under the real CSP and cookie rules."""

import re

from playwright.sync_api import expect

from tests.support.accessibility import axe_faults
from tests.support.google import MAYA, TEACHER, google_server, running_provider
from tests.support.servers import PASSWORD


def test_a_teacher_and_a_child_sign_in_with_google_in_one_browser(window, tmp_path):
    with running_provider() as provider, google_server(tmp_path, provider) as server:
        classroom = server.teacher.create_classroom("Room 12", [f"Maya Rivera <{MAYA}>"])
        page = window(base_url=server.url, reduced_motion="reduce")

        def press(*labels):
            for label in labels:
                page.get_by_role("button", name=label, exact=True).click()

        page.goto("/google/link/")
        page.fill("[name=login]", TEACHER)
        page.fill("[name=password]", PASSWORD)
        press("Sign in")
        page.wait_for_url("/google/link/")
        assert axe_faults(page) == []
        page.fill("[name=password]", PASSWORD)
        press("Continue to Google", "teacher")
        expect(page.get_by_text("You can now sign in with Google")).to_be_visible()

        page.context.clear_cookies()
        page.goto("/accounts/login/")
        press("Sign in with Google", "teacher")
        page.wait_for_url("/classrooms/")

        assert re.search("form-action 'self'(;|$)", page.goto("/").headers["content-security-policy"])
        press("Or sign in with Google", "maya")
        expect(page.get_by_role("heading")).to_have_text("You’re early, Maya!")
        assert axe_faults(page) == []
        server.teacher.open_session(classroom, "story")
        page.wait_for_url("/play/")
        expect(page.get_by_text("Maya").first).to_be_visible()
        page.goto("about:blank")  # before the server stops under it
