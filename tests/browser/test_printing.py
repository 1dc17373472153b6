"""The PDFs that Chromium prints."""

import re
from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from classrooms.models.printing import LONGEST_COMMENT, LONGEST_TITLE
from classrooms.reports.printing.family import COMMENT_ROOM, LONGEST_SHORT_NAME
from classrooms.reports.printing.words import LETTERS_A_BOX, LONGEST_PRINTED_WORD
from tests.support.sockets import WORDS, Lesson
from tests.support.windows import caught_up, follow, open_as

# One short lesson cannot fill a sheet, so this gives each the most that it can hold.
FILL_THE_SHEETS = """([word, words, shortName]) => {
  const samples = document.querySelector(".samples");
  const list = samples.querySelector(".words");
  const item = () => Object.assign(document.createElement("li"), { textContent: word });
  list.replaceChildren(...Array.from({ length: words }, item));
  samples.append(samples.firstElementChild.cloneNode(true));
  const strength = document.querySelector(".strength");
  strength.querySelector("p").textContent = "palabra ".repeat(24);
  for (const sheet of document.querySelectorAll(".family")) {
    if (!sheet.querySelector(".samples")) sheet.querySelector(".point").before(samples.cloneNode(true));
    if (!sheet.querySelector(".strength")) sheet.querySelector(".point").before(strength.cloneNode(true));
    sheet.querySelector(".at-home").append(list.cloneNode(true));
    sheet.querySelector(".kicker bdi").textContent = "M".repeat(60);
    const name = sheet.querySelector("h2");
    name.classList.toggle("long", sheet.matches(".tight"));
    name.textContent = name.textContent.padEnd(sheet.matches(".tight") ? 121 : shortName, "M");
  }
}"""


def printed(page, paper="Letter"):
    """With the browser's own header and footer on, as they are at first in its print dialog."""
    pdf = PdfReader(BytesIO(page.pdf(format=paper, display_header_footer=True)))
    return ["".join(sheet.extract_text().split()) for sheet in pdf.pages]


def play_a_missed_word(lesson):
    child = lesson.seat()[0]
    child.until(lambda child: not child.table["frozen"])
    if not child.you["play"]["card"]:
        assert child.move("take_floor", card=child.letter()) == "moved"
    assert child.move("play_word", text=WORDS[child.you["play"]["card"]] + "q") == "moved"
    word = child.play_word()
    assert lesson.console.command("finish", ending="now") == "done"
    return word


def test_each_sheet_is_one_page_with_only_its_own_text(server, window):
    with Lesson(server, 3, pace=0) as lesson:
        word = play_a_missed_word(lesson)
        caught_up(server.teacher, lesson.session.id)
        page = open_as(window(), server.teacher, f"/sessions/{lesson.session.id}/summary/")
        page.get_by_role("button", name="OK", exact=True).click()
        expect(page.get_by_text("1 of 1 OK’d")).to_be_visible()
    desk = f"{server.url}/classrooms/{lesson.classroom}/progress/print/"
    page.goto(desk)
    names = page.locator(".comment-row h3").all_inner_texts()
    comments = page.get_by_role("textbox")
    comments.nth(0).fill("W\nW\nW\n".ljust(LONGEST_COMMENT, "W"))
    comments.nth(1).fill("W" * COMMENT_ROOM["snug"])
    for language in page.get_by_role("combobox").all()[:2]:
        language.select_option("es")
    expect(page.locator(".save-bar")).to_contain_text("Saved.")
    comments.nth(2).fill("W" * COMMENT_ROOM["roomy"])  # and leave at once
    follow(page.get_by_role("link", name="Preview the class’s pages"))
    expect(page.get_by_role("button", name="Print 3 pages")).to_be_visible()

    page.evaluate(FILL_THE_SHEETS, ["characteristically", LETTERS_A_BOX // LONGEST_PRINTED_WORD, LONGEST_SHORT_NAME])
    for paper in ("Letter", "A4"):
        sheets = printed(page, paper)
        assert [[name for name in names if name.replace(" ", "") in sheet] for sheet in sheets] == [
            [name] for name in names
        ]
        assert ["Estimadafamilia" in sheet for sheet in sheets] == [True, True, False]
        assert [max(map(len, re.findall("W+", sheet))) for sheet in sheets] == [
            LONGEST_COMMENT - 3,
            COMMENT_ROOM["snug"],
            COMMENT_ROOM["roomy"],
        ]
        assert not any(text in sheet for sheet in sheets for text in ("Print", "Fewerthan", "http"))

    page.goto(f"{desk}practice/")
    [practice] = printed(page)
    assert word.lower() in practice and f"{word}q" not in practice

    page.goto(f"{desk}stories/")
    page.get_by_label("Title").fill("W" * LONGEST_TITLE)
    follow(page.get_by_role("button", name="Save and preview").first)
    expect(page.get_by_role("button", name="Print 3 pages")).to_be_visible()
    cover, story, authors = printed(page)
    assert cover.startswith("W" * LONGEST_TITLE) or cover.endswith("W" * LONGEST_TITLE)
    assert f"{word.capitalize()}…By" in story
    assert (story[-1], authors[-1]) == ("1", "2")
