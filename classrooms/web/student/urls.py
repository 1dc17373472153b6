from django.urls import path

from classrooms.web.student import card, choices, join

urlpatterns = [
    path("", join.join, name="join"),
    path("play/", join.play, name="play"),
    path("play/choices/", choices.choose, name="choose"),
    path("leave/", join.leave, name="leave"),
    path("card/", card.card, name="card"),
    path("card/read/", card.read, name="card_read"),
    path("card/waiting/", card.waiting, name="card_waiting"),
]
