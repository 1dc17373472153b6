"""Seating by hand in each of its four ways, then a repeat lesson from the list of classrooms."""

from playwright.sync_api import expect

from tests.support.accessibility import all_faults
from tests.support.sockets import NAMES
from tests.support.windows import open_as


def center(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def test_names_move_by_mouse_finger_taps_and_keys(server, window):
    classroom = server.teacher.create_classroom("Seating room", NAMES)
    page = open_as(window(has_touch=True), server.teacher, f"/classrooms/{classroom}/")
    page.get_by_role("button", name="Seating plan").click()

    def table(number):
        return page.get_by_role("group", name=f"Table {number}")

    def name(text, at=page):
        return at.get_by_role("button", name=text, exact=True)

    name("Add a table").click()
    name("Maya").drag_to(table(3))
    expect(table(3)).to_contain_text("A student alone")
    expect(name("Maya", table(3))).to_have_attribute("aria-pressed", "false")

    name("Ben").tap()
    table(3).get_by_role("heading").tap()
    expect(page.get_by_role("status")).to_have_text("Ben is at table 3, which has 2.")

    name("Theo").focus()
    for _ in range(2 if name("Theo", table(1)).count() else 1):
        page.keyboard.press("ArrowRight")
    expect(name("Theo", table(3))).to_be_focused()

    screen, start, end = page.context.new_cdp_session(page), center(name("Omar")), center(table(3))
    for kind, points in (("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(table(3).get_by_role("listitem")).to_have_text(["Maya", "Ben", "Theo", "Omar"])

    page.get_by_text("Keep apart", exact=True).click()
    page.get_by_label("Keep", exact=True).select_option("Maya Rivera")
    page.get_by_label("Apart from").select_option("Omar Haddad")
    name("Add the pair").click()
    expect(table(3).get_by_text("Check this table")).to_be_visible()
    expect(table(3).get_by_text("pair to keep apart")).to_be_hidden()
    table(3).get_by_text("Check this table").click()
    expect(table(3).get_by_text("Maya and Omar are a pair to keep apart.")).to_be_visible()
    assert all_faults(page) == []

    name("Save the plan").click()
    expect(page.get_by_label("Seating")).to_have_value("by_hand")
    page.goto(f"{server.url}/classrooms/")
    page.get_by_role("button", name="Start Story, 20 min in Seating room").click()
    expect(page.get_by_text("Nobody has joined yet")).to_be_visible()
