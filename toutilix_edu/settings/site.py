"""The apps, pages, languages and static files."""

from pathlib import Path

from games.rules.terms import Timings
from toutilix_edu import static_files
from toutilix_edu.settings.environment import DATA_FOLDER, DEBUG

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the templates and static files inside this package.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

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
    "allauth.socialaccount",
    "allauth.socialaccount.providers.openid_connect",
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
STORAGES = {"staticfiles": {"BACKEND": "toutilix_edu.static_files.Storage"}}
SERVESTATIC_MAX_AGE = 0 if DEBUG else 365 * 24 * 60 * 60  # another version has another address
SERVESTATIC_MINIFY = True
SERVESTATIC_USE_BROTLI = SERVESTATIC_USE_ZSTD = False  # over a school's plain HTTP, browsers take only gzip
SERVESTATIC_ALLOW_ALL_ORIGINS = False
