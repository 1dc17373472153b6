from django.urls import path

from classrooms.web.teacher import classrooms, welcome

urlpatterns = [
    path("welcome/<slug:token>/", welcome.welcome, name="welcome"),
    path("classrooms/", classrooms.classrooms, name="classrooms"),
    path("classrooms/<int:classroom_id>/", classrooms.classroom, name="classroom"),
    path("sessions/<int:session_id>/", classrooms.console, name="console"),
]
