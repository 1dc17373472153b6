"""Hosts, proxies, HTTPS and what a page may load."""

from urllib.parse import urlsplit

from csp.constants import NONE, SELF

from toutilix_edu import public_url
from toutilix_edu.settings.environment import HOSTS, PUBLIC_URL, env

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *HOSTS]
# Only these are believed about a client's address and HTTPS. Uvicorn reads their headers, for sockets and pages alike.
PROXIES = public_url.proxies(env.list("TOUTILIX_PROXIES", default=["127.0.0.1"] if PUBLIC_URL else []))
CSRF_COOKIE_HTTPONLY = LANGUAGE_COOKIE_HTTPONLY = True  # no script reads a cookie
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
