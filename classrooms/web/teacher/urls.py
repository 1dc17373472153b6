from django.urls import path

from classrooms.web.teacher import classrooms, harm_flags, lessons, students, welcome

urlpatterns = [
    path("welcome/<slug:token>/", welcome.welcome, name="welcome"),
    path("classrooms/", classrooms.classrooms, name="classrooms"),
    path("classrooms/<int:classroom_id>/", lessons.lesson, name="classroom"),
    path("classrooms/<int:classroom_id>/settings/", classrooms.classroom_settings, name="classroom_settings"),
    path("classrooms/<int:classroom_id>/delete/", classrooms.delete_classroom, name="delete_classroom"),
    path("classrooms/<int:classroom_id>/students/", students.students, name="students"),
    path("students/<int:student_id>/edit/", students.student, name="student"),
    path("students/<int:student_id>/remove/", students.remove_student, name="remove_student"),
    path("sessions/<int:session_id>/", lessons.console, name="console"),
    path("sessions/<int:session_id>/resume/", lessons.resume, name="resume_session"),
    path("sessions/<int:session_id>/acknowledge/", harm_flags.acknowledge, name="acknowledge_flag"),
]
