from django.urls import path

from classrooms.web.teacher import classrooms, harm_flags, lessons, seating, student_changes, students, welcome, year

urlpatterns = [
    path("welcome/<slug:token>/", welcome.welcome, name="welcome"),
    path("invitation/", welcome.invitation, name="invitation"),
    path("accounts/name/", welcome.account_name, name="account_name"),
    path("classrooms/", classrooms.classrooms, name="classrooms"),
    path("classrooms/<int:classroom_id>/", lessons.lesson, name="classroom"),
    path("classrooms/<int:classroom_id>/start/", lessons.start_saved, name="start_lesson"),
    path("classrooms/<int:classroom_id>/seating/", seating.seating, name="seating"),
    path("classrooms/<int:classroom_id>/settings/", classrooms.classroom_settings, name="classroom_settings"),
    path("classrooms/<int:classroom_id>/delete/", classrooms.delete_classroom, name="delete_classroom"),
    path("classrooms/<int:classroom_id>/students/", students.students, name="students"),
    path("students/<int:student_id>/edit/", students.student, name="student"),
    path("students/<int:student_id>/remove/", student_changes.remove, name="remove_student"),
    path("students/<int:student_id>/merge/", student_changes.merge, name="merge_student"),
    path("students/<int:student_id>/move/", student_changes.move, name="move_student"),
    path("students/<int:student_id>/archive/", student_changes.archive, name="archive_student"),
    path("students/<int:student_id>/restore/", student_changes.restore, name="restore_student"),
    path("classrooms/<int:classroom_id>/end-year/", year.end_year, name="end_year"),
    path("classrooms/<int:classroom_id>/archive/", year.archive_classroom, name="archive_classroom"),
    path("classrooms/<int:classroom_id>/restore/", year.restore_classroom, name="restore_classroom"),
    path("offers/<int:handover_id>/", year.answer_offer, name="answer_offer"),
    path("offers/<int:handover_id>/withdraw/", year.withdraw_offer, name="withdraw_offer"),
    path("sessions/<int:session_id>/", lessons.console, name="console"),
    path("sessions/<int:session_id>/resume/", lessons.resume, name="resume_session"),
    path("sessions/<int:session_id>/acknowledge/", harm_flags.acknowledge, name="acknowledge_flag"),
]
