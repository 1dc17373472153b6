"""Safe by default. With no environment at all, this is the embedded server; see docs/running.md."""

from operator import methodcaller
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from games.rules.terms import Timings
from toutilix_edu import data_folder, public_url, static_files

env = environ.Env()

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the templates and static files inside this package.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DATA_FOLDER = data_folder.prepare(Path(env.str("TOUTILIX_DATA", "") or user_data_path("toutilix", appauthor=False)))
SECRET_KEY = env.str("TOUTILIX_SECRET_KEY", "") or data_folder.secret_key(DATA_FOLDER)
DEBUG = env.bool("TOUTILIX_DEBUG", False)
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *env.list("TOUTILIX_HOSTS", default=[])]

# Only Python can change these, so that no request and no school's environment can.
TIMINGS = Timings()
FRAMES_PER_SECOND = 20
CLIENT_PATIENCE = 60  # seconds for a client to send a request, to sign in, or to read what it was sent
MOST_STRANGERS = 5_000  # connections that one process waits for at once

INSTALLED_APPS = [
    "toutilix_edu",
    "classrooms",
    "games.live",
    "allauth",
    "allauth.account",
    "channels",
    "csp",
    "django_htmx",
    "servestatic",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    # Last and synchronous, so that those above it run in the view's thread, with no hop between them.
    "classrooms.signin.middleware.SubstituteMiddleware",
]

ROOT_URLCONF = "toutilix_edu.urls"
ASGI_APPLICATION = "toutilix_edu.asgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
# There is no LocaleMiddleware: a page is in Spanish because someone chose it, never because of the browser.
LANGUAGES = [("en", "English"), ("es", "Español")]
LOCALE_PATHS = [_PACKAGE / "locale"]
LANGUAGE_CODE = "en"
LANGUAGE_COOKIE_AGE = 15 * 60  # long enough to sign in, after which the choice is kept with the student
LANGUAGE_COOKIE_SAMESITE = "Lax"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

STATICFILES_DIRS = [_ASSETS / "static", ("fonts", _PACKAGE / "fonts")]
STATIC_VERSION = static_files.version_of(_ASSETS / "static", _PACKAGE / "fonts")
STATIC_URL = f"static/{STATIC_VERSION}/"
STATIC_ROOT = DATA_FOLDER / "static"
STORAGES = {"staticfiles": {"BACKEND": "servestatic.storage.CompressedStaticFilesStorage"}}
SERVESTATIC_MAX_AGE = 0 if DEBUG else 365 * 24 * 60 * 60  # another version has another address
SERVESTATIC_MINIFY = True
SERVESTATIC_USE_BROTLI = SERVESTATIC_USE_ZSTD = False  # over a school's plain HTTP, browsers take only gzip
SERVESTATIC_ALLOW_ALL_ORIGINS = False

# Storage

DATABASES: dict[str, dict[str, Any]]
if env.str("DATABASE_URL", ""):
    if not env.str("DATABASE_URL").startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured("DATABASE_URL must start with postgres://. Leave it unset for SQLite.")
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
# Each process counts wrong join codes by itself, so that children can join while Redis is down.
CACHES = {"default": {"BACKEND": _IN_MEMORY}, "guesses": {"BACKEND": _IN_MEMORY, "LOCATION": "guesses"}}
CHANNEL_LAYERS: dict[str, dict[str, Any]]
if REDIS_URL := env.str("REDIS_URL", ""):
    if not REDIS_URL.startswith(("redis://", "rediss://")):
        raise ImproperlyConfigured("REDIS_URL must start with redis:// or rediss://.")
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            # redis-py's default read timeout would close a subscription that is merely quiet.
            "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_timeout": None}]},
        }
    }
    CACHES["default"] = {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": REDIS_URL}
    CELERY_BROKER_URL = REDIS_URL
else:
    CHANNEL_LAYERS = {"default": {"BACKEND": "channels.layers.InMemoryChannelLayer"}}
    CELERY_BROKER_URL = f"sqla+sqlite:///{DATA_FOLDER / 'broker.sqlite3'}"

CELERY_IMPORTS = [
    "classrooms.analytics.tasks",
    "classrooms.demo.tasks",
    "classrooms.hosting.tasks",
    "toutilix_edu.embedded.broker",
]
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BEAT_SCHEDULER = "celery.beat:Scheduler"  # every task is a frequent sweep, so nothing needs remembering
CELERY_BEAT_SCHEDULE = {
    "sweep": {"task": "classrooms.analytics.tasks.sweep", "schedule": 10, "options": {"expires": 10}},
    "close": {"task": "classrooms.hosting.tasks.close_forgotten_sessions", "schedule": 60, "options": {"expires": 60}},
    "forget": {"task": "classrooms.hosting.tasks.forget_expired_sign_ins", "schedule": 60, "options": {"expires": 60}},
    "demo": {"task": "classrooms.demo.tasks.play_history", "schedule": 60, "options": {"expires": 60}},
}
if not REDIS_URL:
    CELERY_BEAT_SCHEDULE["prune"] = {"task": "toutilix_edu.embedded.broker.prune", "schedule": 60}

# Accounts

AUTH_USER_MODEL = "classrooms.Teacher"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "classrooms"
ACCOUNT_ADAPTER = "classrooms.signin.accounts.InvitedTeachers"
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_SIGNUP_FORM_CLASS = "classrooms.signin.signup.SignupForm"
ACCOUNT_USER_MODEL_USERNAME_FIELD = None
ACCOUNT_LOGOUT_REDIRECT_URL = "account_login"

# Security

LISTEN_ADDRESS = env.str("TOUTILIX_LISTEN", "") or "127.0.0.1"
PUBLIC_URL = public_url.checked(env.str("TOUTILIX_URL", ""))
# Only these are believed about a client's address and HTTPS. Uvicorn reads their headers, for sockets and pages alike.
PROXIES = public_url.proxies(env.list("TOUTILIX_PROXIES", default=["127.0.0.1"] if PUBLIC_URL else []))
SOCKET_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else ALLOWED_HOSTS  # the same list, which `serve --lan` extends
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).netloc.partition(":")[0])
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^(health|ready)/$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    SILENCED_SYSTEM_CHECKS = ["security.W021"]  # to join the browsers' HSTS preload list is the school's own choice

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}
# Browsers log an error for this header on a school's plain-HTTP address, and no page opens another site.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if PUBLIC_URL else None

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "WARNING"}, "django.request": {"level": "ERROR"}},
}
