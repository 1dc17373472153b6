from django.urls import path

from classrooms.signin.google import PROVIDER
from classrooms.web.google import returning, students, teachers
from classrooms.web.google.leaving import when_set_up

urlpatterns = [
    path("google/student/", when_set_up(students.start), name="google_student"),
    path("google/waiting/", when_set_up(students.waiting), name="google_waiting"),
    path("google/trouble/<slug:kind>/", when_set_up(students.trouble), name="google_trouble"),
    path("google/teacher/", when_set_up(teachers.start), name="google_teacher"),
    path("google/link/", when_set_up(teachers.link), name="google_link"),
    path("google/unlink/", when_set_up(teachers.unlink), name="google_unlink"),
    # allauth looks this one up by its name and argument.
    path(
        "google/callback/", when_set_up(returning.callback), {"provider_id": PROVIDER}, name="openid_connect_callback"
    ),
]
