"""Settings for the test process. DATABASE_URL and REDIS_URL choose the stack, as they do in production."""

import os
from tempfile import TemporaryDirectory

_data = TemporaryDirectory(prefix="toutilix-tests-")
os.environ["TOUTILIX_DATA"] = _data.name

from toutilix_edu.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Every new test client would list all the static files first. Tests that fetch one use a real server.
MIDDLEWARE.remove("servestatic.middleware.ServeStaticMiddleware")  # noqa: F405
