from playwright.sync_api import expect

from tests.support.processes import PATIENCE
from tests.support.sockets import WORDS
from tests.support.windows import open_as


def test_from_one_click_to_playing_a_card_as_the_guest(server, window):
    console = open_as(window(), server.teacher, "/classrooms/")
    console.get_by_role("button", name="Open the demo").click(timeout=PATIENCE * 1000)  # it plays a whole term
    expect(console.get_by_text("Demo: these students are made up")).to_be_visible()
    with console.context.expect_page() as opened:
        console.get_by_role("button", name="Join as a student").click()
    guest = opened.value
    expect(guest.get_by_text("Our story starts with").first).to_be_visible()
    word = WORDS[guest.locator(".opening .card").get_attribute("data-card")]
    guest.locator("input.box").fill(word)
    guest.get_by_role("button", name="Play it").click()
    expect(console.get_by_role("group", name="Table 3")).to_contain_text(word, ignore_case=True)

    console.get_by_role("button", name="Finish…").click()
    console.get_by_role("button", name="Finish now").click()
    expect(console.get_by_role("button", name="Join as a student")).to_be_hidden()
