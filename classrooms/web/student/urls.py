from django.urls import path

from classrooms.web.student import join

urlpatterns = [
    path("", join.join, name="join"),
    path("play/", join.play, name="play"),
    path("leave/", join.leave, name="leave"),
]
