from django.urls import path

from classrooms.web.student import card, choices, join, language, my_words

urlpatterns = [
    path("", join.join, name="join"),
    path("play/", join.play, name="play"),
    path("play/choices/", choices.choose, name="choose"),
    path("my-words/", my_words.my_words, name="my_words"),
    path("leave/", join.leave, name="leave"),
    path("language/", language.switch, name="set_language"),
    path("language/<slug:language>.js", language.catalog, name="catalog"),
    path("card/", card.card, name="card"),
    path("card/read/", card.read, name="card_read"),
    path("card/waiting/", card.waiting, name="card_waiting"),
]
