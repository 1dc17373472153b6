"""One child's window at a table of scripted classmates."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.support.sockets import IN_MARKUP, WORDS, Lesson
from tests.support.windows import KeyboardWindow, MouseWindow

THREE_FRAMES = "async () => { for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame) }"


def in_step(children):
    """A private move sends the others no frame, and a clock can move the table on meanwhile."""
    latest = max((child.latest["table"] for child in children), key=lambda frame: frame["seq"])
    for child in children:
        child.until(lambda child: child.seq >= latest["seq"] or child.table == latest["table"])


def write_until(children, done):
    for child in cycle(children):
        if done():
            return
        if len(child.you["play"]["hand"]) < 3:
            child.move("draw")
        child.play_word()
        in_step(children)


def empty_hand(child):
    while child.table["phase"] == "writing":
        hand = child.you["play"]["hand"]
        if "!" in hand:
            assert child.move("play_firecracker") == "moved"
        elif "*" not in hand or child.move("play_star") != "moved":
            child.play_word()


def test_spelling_help_is_private_and_keep_mine_plays_the_childs_own_word(server, window):
    with Lesson(server, pace=10) as lesson:
        maya, omar, _ = lesson.seat()
        me = KeyboardWindow(window).sit_as(maya)
        word = WORDS[maya.you["play"]["card"]]
        me.sees("Our story starts with")
        me.fits("opening")
        me.send(f"{word} {word}", "Play it")
        me.sees("Just one word, please.")
        me.box.clear()
        me.send(misspelled := word + word[-1] * 2, "Play it")
        expect(me.page.get_by_role("button", name=word, exact=True)).to_be_visible()
        me.fits("spelling")
        assert omar.story == []
        me.press("Keep mine")
        omar.until(lambda omar: omar.story == [misspelled])
        expect(me.box).to_have_value("")
        expect(me.box).to_be_focused()
        expect(me.page.locator("[aria-live]")).to_contain_text(f"“{misspelled}” by")


def test_losing_the_race_keeps_card_and_text(server, window):
    with Lesson(server, pace=10) as lesson:
        maya, omar, _ = children = lesson.seat()
        maya.play_word()
        letter = maya.letter()
        in_step(children)
        me = MouseWindow(window).sit_as(maya)
        omar.move("take_floor", card=omar.letter())
        me.sees("is writing…")
        card = me.page.locator(f'.hand [data-card="{letter}"]').first
        assert card.evaluate("card => (card.click(), card.ariaPressed)") == "true"  # before the server has refused
        expect(card).to_have_attribute("aria-pressed", "false")
        me.send(WORDS[letter], "Play it")
        me.sees("Someone got there first")
        me.fits("lost-race")
        theirs = omar.play_word()
        me.sees("Does your word still fit?")
        hand = maya.you["play"]["hand"]
        assert me.hand() == hand
        me.press("Draw")
        expect(me.page.locator(".hand .card")).to_have_count(len(hand) + 1)
        me.press("Play it")
        omar.until(lambda omar: omar.story[1:] == [theirs, WORDS[letter]])


def test_a_card_put_back_frees_the_floor_and_empties_the_box(server, window):
    with Lesson(server, students=2, pace=10) as lesson:
        maya, omar = lesson.seat()
        me = MouseWindow(window).sit_as(maya)
        me.write(maya.you["play"]["card"])
        me.press("Put back")
        omar.until(lambda omar: omar.table["play"]["writer"] is None)
        expect(me.box).to_have_value("")


def test_a_word_can_be_flagged_and_voted_down(server, window):
    with Lesson(server, objections="on", pace=10, names=IN_MARKUP) as lesson:
        maya, omar, lucia = children = lesson.seat()
        word = maya.play_word()
        me = MouseWindow(window).sit_as(omar)
        me.press(f"“{word}” by")
        expect(me.page.locator(".seat:not(.mine) .who b")).to_contain_text(["<b>", "<b>"])
        expect(me.page.locator(".flag-box")).to_contain_text(f"“{word}” by <b>")
        me.fits("flag")
        me.press("Tell the teacher")
        lesson.console.until(lambda console: '"flag"' in str(console.view).replace("'", '"'))
        in_step(children)
        lucia.move("object", about=lucia.you["play"]["can_object"])
        me.sees(f"Does “{word}” fit the story?")
        me.fits("vote")
        me.press("It doesn’t fit")
        me.sees("That card goes back")
        maya.until(lambda maya: maya.story == [])


def test_taking_turns_with_both_recall_cues(server, window):
    with Lesson(server, students=2, order="turns", pace=10) as lesson:
        for student, cue in zip(lesson.roster, ("letter", "choices"), strict=True):
            server.teacher.submit(f"/students/{student}/edit/", first_name=cue.title(), cue=cue)
        children = lesson.seat()
        windows = {child.student: MouseWindow(window).sit_as(child) for child in children}
        first = children[0].play_word()
        windows[children[0].student].sees("’s turn.")
        windows[children[1].student].sees("Your turn!")
        windows[children[1].student].press("Pass")
        windows[children[0].student].sees("Your turn!")
        children[0].until(lambda child: child.table["play"]["turn"] == 0)
        while children[0].table["phase"] == "writing":
            mover = children[children[0].table["play"]["turn"]]
            hand = mover.you["play"]["hand"]
            if hand.strip("*!"):
                mover.play_word()
            elif mover.move("play_firecracker" if "!" in hand else "play_star") != "moved":
                mover.move("draw")
            in_step(children)
        by_letter, by_choices = (windows[student] for student in lesson.roster)
        by_letter.sees(f"It starts with {first[0].upper()}.")
        by_choices.sees("What was the first word?")
        by_choices.fits("choices")
        by_choices.press(first)
        by_letter.send("somebody", "That’s it")
        by_choices.sees("You remembered!")
        by_letter.sees("You said “somebody”.")
        assert "somebody" not in by_choices.page.content()


def test_eight_seats_ten_cards_and_sixty_words_fit_without_scrolling(server, window):
    with Lesson(server, students=8, table_size=8, pace=10) as lesson:
        maya, *others = children = lesson.seat()
        maya.play_word()
        in_step(children)
        while maya.move("draw") == "moved":
            pass
        in_step(children)
        write_until(others, lambda: len(others[0].story) >= 60)  # only the writers are kept in step
        in_step(children)
        me = MouseWindow(window).sit_as(maya)
        expect(me.page.locator(".word")).to_have_count(60)
        assert len(me.hand()) == 10
        me.fits("crowded")
        words = maya.story
        empty_hand(min(others, key=lambda child: len(child.you["play"]["hand"])))
        me.sees("What was the first word?")
        assert not any(f">{word}" in me.page.content() for word in words)
        maya.until(lambda maya: maya.table["phase"] == "recall")
        while maya.table["phase"] == "recall":
            in_step(children)
            turned = maya.table["play"]["turned"]
            if turned == 40:
                me.fits("recall")
            for child in reversed(children):
                child.move("recall", text=words[turned] if turned < 60 and turned % 5 else "nothing")
        me.sees("You remembered 48 of")
        me.fits("story-results")
        assert me.page.locator(".score").count() == len({maya.you["seat"], *maya.table["leaders"]})


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_cards_fly_unless_the_child_prefers_less_motion(server, window, motion, moves):
    with Lesson(server, students=2, pace=10) as lesson:
        maya, omar = lesson.seat()
        me = MouseWindow(window, reduced_motion=motion).sit_as(omar)
        me.sees("is writing…")
        devtools, animations = me.page.context.new_cdp_session(me.page), []
        devtools.on("Animation.animationStarted", lambda started: animations.append(started["animation"]["type"]))
        devtools.send("Animation.enable")
        maya.play_word()
        me.sees("Add the next word!")
        me.page.evaluate(THREE_FRAMES)  # a card is measured in one frame, and takes off in the next
        expect(me.page.locator(".flier")).to_have_count(0)
        assert ("WebAnimation" in animations, "CSSAnimation" in animations) == (moves, moves)


def test_a_late_arrival_watches_until_the_next_hand(server, window):
    with Lesson(server, pace=10) as lesson:
        maya, _ = lesson.seat(2)
        word = maya.play_word()
        me = MouseWindow(window).sit_as(lesson.join(lesson.roster[2]))
        me.sees("You’ll get cards in the next hand.")
        expect(me.page.locator(".word")).to_have_text([word])
