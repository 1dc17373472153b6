import re

from playwright.sync_api import expect

from tests.support.sockets import Lesson
from tests.support.windows import KeyboardWindow, TouchWindow, follow, open_as


def test_a_latecomer_learns_a_secret_by_keyboard_and_the_teacher_minds_the_door(server, window):
    with Lesson(server, students=3) as lesson:
        console = open_as(window(), server.teacher, f"/sessions/{lesson.session.id}/")
        console.get_by_role("button", name="Lock the room").click()
        expect(console.get_by_text("Locked:")).to_be_visible()
        maya = KeyboardWindow(window).join(server, lesson.session.code, "Maya")
        maya.sees("The door is closed")
        console.locator(".need", has_text="Maya is at the door").get_by_role("button", name="Let in").click()
        maya.sees("You’re in, Maya!")

        console.get_by_text("Remove, readmit or show").click()
        row = console.locator("room-door").get_by_role("group", name="Maya")
        row.get_by_role("button", name="Secret").click()
        expect(console.locator("dialog[open]")).to_contain_text("The {} takes the {} to the {}.".format(*maya.secret))
        console.keyboard.press("Escape")
        expect(console.locator("secret-dialog img")).to_have_count(0)
        row.get_by_role("button", name="Remove").click()
        maya.sees("Time for something else, Maya")
        row.get_by_role("button", name="Readmit").click()
        maya.sees("You’re in, Maya!")

        tablet = TouchWindow(window)
        tablet.page.goto(f"{server.url}/?code={lesson.session.code}")
        tablet.press("Maya")
        tablet.sees("Tap your secret")
        tablet.fits("secret")
        tablet.tap_secret(maya.secret)
        tablet.sees("You’re in, Maya!")
        maya.sees("You moved to another computer")


def test_cards_print_eight_to_a_page_and_an_early_link_goes_on_by_itself(server, window):
    classroom = server.teacher.create_classroom("Room 12", [f"Pat Number{letter}" for letter in "abcdefghijklmnop"])
    page = open_as(window(), server.teacher, f"/classrooms/{classroom}/cards/")
    follow(page.get_by_role("button", name="Make the cards"))
    expect(page.locator(".qr")).to_have_count(16)
    for paper in ("Letter", "A4"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2

    token = page.locator("a:has(.qr)").first.get_attribute("href").partition("#")[2]
    child, requests = window(), []
    child.clock.install()
    child.on("request", lambda request: requests.append(request.url + request.headers.get("referer", "")))
    with child.expect_response(lambda response: response.status == 204):
        child.goto(f"{server.url}/card/#{token}")
    expect(child.get_by_text("You’re early")).to_be_visible()
    server.teacher.open_session(classroom, "story")
    child.clock.run_for(3000)
    expect(child.locator("main").get_by_text("You’re in, Pat")).to_be_visible()
    assert not any(token in line for line in [*requests, child.url])
