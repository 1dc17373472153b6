"""Email, which is sent only if the school names a server."""

from django.core.exceptions import ImproperlyConfigured

from toutilix_edu.settings.environment import env

_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}

SENDS_EMAIL = bool(env.str("EMAIL_URL", ""))
EMAIL_TIMEOUT = 5
if SENDS_EMAIL:
    try:
        _server = env.email_url("EMAIL_URL")
        EMAIL_PORT = _server["EMAIL_PORT"] or _PORTS[env.url("EMAIL_URL").scheme]
    except (ImproperlyConfigured, KeyError, ValueError):
        _server = {}  # the error's own text may quote the password
    if not (_server.get("EMAIL_HOST") and env.url("EMAIL_URL").scheme in _PORTS):
        raise ImproperlyConfigured(
            "EMAIL_URL must look like smtp+tls://USER:PASSWORD@mail.school.example:587, or start with smtp+ssl:// or"
            " smtp://. Percent-encode any punctuation in the user and password."
        )
    EMAIL_HOST = _server["EMAIL_HOST"]
    EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _server["EMAIL_HOST_USER"] or "", _server["EMAIL_HOST_PASSWORD"] or ""
    EMAIL_USE_TLS, EMAIL_USE_SSL = bool(_server.get("EMAIL_USE_TLS")), bool(_server.get("EMAIL_USE_SSL"))
    DEFAULT_FROM_EMAIL = env.str("EMAIL_FROM", "") or EMAIL_HOST_USER
    if "@" not in DEFAULT_FROM_EMAIL:
        raise ImproperlyConfigured("Set EMAIL_FROM to the address that email comes from, like toutilix@school.example.")
