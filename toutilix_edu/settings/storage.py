"""The database, and Redis or what stands in for it."""

from operator import methodcaller
from typing import Any

from toutilix_edu import variables
from toutilix_edu.settings.environment import DATA_FOLDER, env

DATABASES: dict[str, dict[str, Any]]
if variables.database_url():
    DATABASES = {"default": env.db_url("DATABASE_URL")}
    DATABASES["default"].setdefault("OPTIONS", {})["pool"] = {
        "min_size": 2,
        "max_size": 12,
        "timeout": 10,
        # Try again every second. The pool's own waits double, and would outlast an outage by as long again.
        "reconnect_timeout": 1,
        "reconnect_failed": methodcaller("check"),
    }
    DATABASES["default"]["CONN_HEALTH_CHECKS"] = True
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_FOLDER / "toutilix.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "init_command": (
                    "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON;"
                    " PRAGMA cache_size=-16000"
                ),
                "transaction_mode": "IMMEDIATE",
                "timeout": 10,
            },
        }
    }

_IN_MEMORY = "django.core.cache.backends.locmem.LocMemCache"
# Each process counts wrong passwords and join codes by itself, so that everyone can sign in while Redis is down.
CACHES = {
    "default": {"BACKEND": _IN_MEMORY, "OPTIONS": {"MAX_ENTRIES": 50_000}},  # or other tries would push a count out
    "guesses": {"BACKEND": _IN_MEMORY, "LOCATION": "guesses"},
}
CHANNEL_LAYERS: dict[str, dict[str, Any]]
if REDIS_URL := variables.redis_url():
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            # redis-py's default read timeout would close a subscription that is merely quiet.
            "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_timeout": None}]},
        }
    }
    CELERY_BROKER_URL = REDIS_URL
else:
    CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
    CELERY_BROKER_URL = f"sqla+sqlite:///{DATA_FOLDER / 'broker.sqlite3'}"
