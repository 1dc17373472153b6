"""Google sign-in, which is off unless the school sets it up. See docs/it/google.md."""

import re
from collections.abc import Mapping
from typing import Any

from django.core.exceptions import ImproperlyConfigured

from toutilix_edu.settings.environment import PUBLIC_URL, env

_GOOGLE = "https://accounts.google.com"
_NEEDED = ("TOUTILIX_GOOGLE_CLIENT_ID", "TOUTILIX_GOOGLE_SECRET", "TOUTILIX_GOOGLE_DOMAINS")
_DOMAIN = r"[a-z0-9-]+(\.[a-z0-9-]+)+"
# An ID token is believed because of where it was fetched from, so that must be over HTTPS or on this machine.
_ISSUER = r"(https://[a-z0-9.-]+|http://(localhost|127\.0\.0\.1))(:\d{1,5})?(/[\w./-]*)?"


def google_settings(variables: Mapping[str, str], public_url: str) -> tuple[list[str], dict[str, Any]]:
    """The school's domains, and allauth's providers. Both are empty while Google sign-in is off."""
    given = {name: variables.get(name, "").strip() for name in _NEEDED}
    issuer = variables.get("TOUTILIX_GOOGLE_ISSUER", "").strip().removesuffix("/")
    if not (issuer or any(given.values())):
        return [], {}
    if missing := [name for name in _NEEDED if not given[name]]:
        raise ImproperlyConfigured(f"Google sign-in also needs {' and '.join(missing)}.")
    client_id, secret, listed = given.values()
    domains = [domain.strip() for domain in listed.lower().split(",")]
    if not all(re.fullmatch(_DOMAIN, domain) for domain in domains):
        raise ImproperlyConfigured("TOUTILIX_GOOGLE_DOMAINS must look like school.example,students.school.example.")
    if issuer and not re.fullmatch(_ISSUER, issuer):
        raise ImproperlyConfigured("TOUTILIX_GOOGLE_ISSUER must start with https://. Leave it unset for Google.")
    if issuer in ("", _GOOGLE) and not public_url:
        raise ImproperlyConfigured("Google sign-in also needs TOUTILIX_URL, since Google returns only to HTTPS.")
    options = {
        "server_url": issuer or _GOOGLE,
        "scope": ["openid", "email"],
        "fetch_userinfo": False,
        "oauth_pkce_enabled": True,
        # Google always asks whose account to use, because the last child's may still be signed in.
        "auth_params": {"prompt": "select_account", "hd": domains[0] if len(domains) == 1 else "*"},
    }
    app = {"provider_id": "google", "name": "Google", "client_id": client_id, "secret": secret, "settings": options}
    return domains, {"openid_connect": {"APPS": [app]}}


GOOGLE_DOMAINS, SOCIALACCOUNT_PROVIDERS = google_settings(env.ENVIRON, PUBLIC_URL)
SOCIALACCOUNT_ADAPTER = "classrooms.signin.google.AnswerOnly"
SOCIALACCOUNT_REQUESTS_TIMEOUT = 3
