"""The made-up school that is kept from each release. A real server writes its games."""

from datetime import date

from classrooms.analytics.corrections import correct
from classrooms.analytics.projection import project_table
from classrooms.models import Classroom, Colleague, Correction, SessionTable, StoryWord, Teacher
from classrooms.privacy.erasing import erase_student
from classrooms.signin import cards, passes
from classrooms.simulation import lesson
from tests.support.servers import PASSWORD, running_server
from tests.support.sockets import Lesson

NOTE = 'Reads “Zoë’s día” aloud 🙂\r\n\ta tab, a \\N, a \\. and "quotes"'


def robot_class(teacher, game, think=0):
    choices = lesson.Lesson(game, students=3, table_size=4, order="turns", minutes=20, think=think, seed=0)
    return lesson.SimulatedClass(teacher, choices)


def play(data):
    """A classroom for each game, and one whose game is kept for another day. Returns their ids."""
    with running_server(data) as server:
        for game in "story", "wes-x-can":
            (robots := robot_class(server.teacher, game)).play()
            assert robots.outcome().games_finished == 1
        with Lesson(server) as kept:
            opener, *_ = kept.seat()
            opener.play_word()
            assert kept.console.command("finish", ending="keep") == "done"
            opener.until(lambda child: child.standing == "kept")
        return [kept.classroom - 2, kept.classroom - 1, kept.classroom]


def furnish(classroom_id):
    """What teachers add by hand. Returns the id of the newest student, who is erased."""
    classroom = Classroom.objects.get(pk=classroom_id)
    owner, students = classroom.teacher, list(classroom.students.all())
    owner.set_password(PASSWORD)  # with the real hasher
    owner.save()
    colleague = Teacher.objects.create_user("colleague@school.example", PASSWORD)
    classroom.colleagues.create(teacher=colleague, role=Colleague.Role.CO_TEACHER)
    students[0].notes.create(classroom=classroom, author=colleague, text=NOTE)
    cards.make_cards(students)
    passes.issue(classroom, owner, date.today())
    first, second = StoryWord.objects.filter(session__classroom=classroom).order_by("seq")[:2]
    correct(first.table_id, first.seq, Correction.Ruling.INVENTED)
    correct(second.table_id, second.seq, Correction.Ruling.TAKEN_BACK)
    for table_id in SessionTable.objects.values_list("pk", flat=True):
        project_table(table_id)
    leaver = classroom.students.create(first_name="Leaver")
    leaver_id = leaver.pk
    erase_student(leaver, owner)
    return leaver_id
