"""The settings, and the email server and Google if the school has set them up. Nothing is sent to anyone."""

from collections.abc import Iterator
from ipaddress import IPv4Address
from smtplib import SMTPAuthenticationError

import httpx
from django.conf import settings
from django.core import checks, mail

from toutilix_edu.doctor.findings import Finding, failed, ok, warning
from toutilix_edu.logs.errors import kind_of

DEBUG_IS_ON = "security.W018"
ABOUT_HTTPS = {"security.W004", "security.W008", "security.W012", "security.W016"}
FIXES = {
    "security.W009": "Set TOUTILIX_SECRET_KEY to what `openssl rand -hex 32` prints. "
    "That signs everyone out, and voids printed cards and passes."
}
WAY_OUT = "With Docker, set TOUTILIX_OFFLINE=false in .env."


def check() -> Iterator[Finding]:
    yield from list(_mistakes()) or [ok("Django's checks for deployment pass, and debugging is off.")]


def _mistakes() -> Iterator[Finding]:
    if settings.DEBUG:
        yield failed("Debugging is on, so error pages and logs show students' data.", "Unset TOUTILIX_DEBUG.")
    if not settings.PUBLIC_URL and (settings.HOSTS or not IPv4Address(settings.LISTEN_ADDRESS).is_loopback):
        yield warning(
            "The site is on plain HTTP, so others on the network can read its traffic.",
            "Put an HTTPS proxy in front of it, and set TOUTILIX_URL.",
        )
    beside_the_point = {DEBUG_IS_ON} if settings.PUBLIC_URL else {DEBUG_IS_ON, *ABOUT_HTTPS}
    for message in checks.run_checks(include_deployment_checks=True):
        if message.is_serious(checks.WARNING) and not message.is_silenced() and message.id not in beside_the_point:
            fix = FIXES.get(message.id or "") or message.hint or "Run `toutilix check --deploy` for more."
            yield (failed if message.is_serious() else warning)(f"{message.msg} ({message.id})", fix)


def check_email() -> Iterator[Finding]:
    if not settings.SENDS_EMAIL:
        yield ok("Not set up, so none is sent.")
        return
    try:
        with mail.get_connection():
            pass
    except SMTPAuthenticationError:
        yield failed("The server refuses the user or the password.", "Correct them in EMAIL_URL.")
    except OSError as error:
        yield failed(
            f"The server cannot be used: {kind_of(error)}.",
            f"Check the host, the port and the kind of encryption in EMAIL_URL. {WAY_OUT}",
        )
    else:
        yield ok("The server accepts a connection. `toutilix sendtestemail ADDRESS` tries a message.")


def check_google() -> Iterator[Finding]:
    if not settings.GOOGLE_DOMAINS:
        yield ok("Not set up, so it is never contacted.")
        return
    [app] = settings.SOCIALACCOUNT_PROVIDERS["openid_connect"]["APPS"]
    issuer = app["settings"]["server_url"]
    try:
        answer = httpx.get(
            f"{issuer}/.well-known/openid-configuration", timeout=settings.SOCIALACCOUNT_REQUESTS_TIMEOUT
        )
        answer.raise_for_status().json()["token_endpoint"]
    except (httpx.HTTPError, ValueError, LookupError, TypeError) as error:
        yield failed(
            f"{issuer} does not answer as a sign-in provider: {kind_of(error)}.",
            f"Let this server reach it, and check TOUTILIX_GOOGLE_ISSUER. {WAY_OUT}",
        )
    else:
        yield ok(f"{issuer} answers. Only signing in can try the client ID and the secret.")
