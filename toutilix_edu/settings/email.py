"""Email, which is sent only if the school names a server."""

from toutilix_edu.settings.environment import env

SENDS_EMAIL = bool(env.str("EMAIL_URL", ""))
