from django.apps import AppConfig


class LiveConfig(AppConfig):
    name = "games.live"
    verbose_name = "Live tables"
