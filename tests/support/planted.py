"""A class in which one student, Zephyrine Quaxley, has left a trace in every place that can hold one."""

from datetime import timedelta

from django.apps import apps
from django.contrib.sessions.models import Session
from django.utils import timezone

from classrooms.analytics.corrections import correct
from classrooms.analytics.projection import project_table
from classrooms.models import Claim, Handover, KeptApart, Practice, SignIn, StoryWord
from games.lexicon.house import HouseWords
from games.live import log
from games.live.models import Table
from games.rules.moves import NoteHarm
from games.rules.story.moves import KeepMine, PlayStar, TakeFloor
from games.rules.wes_x_can.moves import GiveName
from tests.support.records import MONDAY, write
from tests.support.report_pages import Teacher
from tests.support.tables import story_table, wes_table
from tests.support.worked_games import PASS, answer, bid

TRACES = ("zephyrin", "quaxley", "glimmer", "blorfy", "elefant", "zorblax", "wibbet", "s-90210", "snarfle")
HOUSE = HouseWords.of(["Maya", "Zephyrine", "Quaxley", "Lucia"], allow_classmates=True)


def written_story():
    """Seat 1 is hers. The story is "Fred glimmer blorfy. Zephyrine was the"."""
    table = story_table("F", "ZTKAA", "WGBEE", "R*SII", house=HOUSE)
    table.say(0, "Fred")
    table.say(1, "elefant")
    table.move(1, TakeFloor("G"))
    table.say(1, "glimmer")
    table.wait(5)
    table.say(1, "blorfy")
    table.move(1, KeepMine())
    table.host(NoteHarm(1, "[Fred] snarfle"))
    table.host(NoteHarm(2, "[glimmer blorfy] ouch"))
    table.move(2, PlayStar())
    table.say(0, "Zephyrine")
    table.say(1, "was")
    table.say(0, "the")
    return table


def told_story():
    table = written_story()
    table.wait_for("recall")
    answer(table, "Fred", "Fred", "glimmer")
    answer(table, "glimmer", "glimmer", "glimmers")
    answer(table, PASS, "blorfy", "blorfy")
    answer(table, ".", ".", "dog")
    answer(table, "Zephyrine", "Lucia", "zephyrine")
    answer(table, "was", "was", "went")
    answer(table, "the", "the", "the")
    return table


def named_round():
    table = wes_table("BMLSCR" + "DGM" + "TNPH", 1, 2, 2, house=HOUSE)
    table.move(2, GiveName("Zephyrine Quaxley"))
    table.think({0: "Lionel Messi", 1: "Bram Zorblax", 2: "Julius Caesar"})
    bid(table, {})
    return table


def planted_school(client):
    school = Teacher(client)
    room, (maya, her, lucia) = school.classroom, school.students
    her.first_name, her.last_name, her.school_id, her.cue = "Zephyrine", "Quaxley", "S-90210", "letter"
    her.school_email = "zephyrine@school.example"
    her.handover = Handover.objects.create(classroom=room, email="next@school.example", expires_at=timezone.now())
    her.save()
    room.allowed_words, room.own_names = "blorfy\nskibidi", "Bram Zorblax\nMs. Frizzle"
    room.save()
    school.her, school.hand = her, told_story()
    school.story = story = school.record(school.hand.log)
    school.round = school.record(named_round().log, "wes-x-can", MONDAY + timedelta(days=1))
    session = story.session
    session.prompt, session.target_words = "Zephyrine’s birthday", "Zephyrine\ncake"
    session.save()
    correct(story.pk, StoryWord.objects.get(first_try="elefant").seq, "intended", "elephant")
    project_table(story.pk)
    noted = next(entry.seq for entry in school.hand.log if "snarfle" in entry.wording.typed)
    seat = story.seats.get(student=her)
    session.harm_flags.create(seat=seat, seq=noted, kind="word", acknowledged_at=timezone.now())

    practice = Practice.objects.create(table=Table.objects.create(game="story"), session=session, student=her)
    alone = story_table("W", "ZTKAA", "WGBEE")
    alone.say(0, "wibbet")
    log.append([log.to_row(practice.pk, entry) for entry in alone.log])

    her.notes.create(classroom=room, author=school.teacher, text="Zephyrine reads well with Maya.")
    maya.notes.create(classroom=room, author=school.teacher, text="Maya argued with Zephyrine Quaxley.")
    her.family_comments.create(classroom=room, text="Zephyrine had a fine term.", written_at=timezone.now())
    her.claims.create(session=session, token_hash="live-token", status=Claim.Status.ADMITTED, browser="live-browser")
    her.left_out_sessions.create(session=school.round.session)
    her.planned_seats.create(classroom=room, table_number=1)
    KeptApart.objects.create(first=her, second=lucia)
    sign_in = SignIn.objects.create(student=her, secret="live-secret", card_salt="live-salt")
    sign_in.browsers.create(browser="live-browser")
    sign_in.wrong_guesses.create(browser="live-browser", guess="live-guess")
    return school


def traces_in(text):
    return {trace for trace in TRACES if trace in text.lower()}


def whole_database():
    rows = [list(model._base_manager.values_list()) for model in apps.get_models()]
    return repr([rows, [each.get_decoded() for each in Session.objects.all()]])


def keep_unfinished(school, hand):
    table = school.table(school.session(ending="keep", at=MONDAY + timedelta(days=2)))
    write(table, hand.log)
    return table
