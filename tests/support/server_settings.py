"""Settings for the servers that tests start: the real ones, with the clocks that the test asks for."""

import json
import os
from pathlib import Path

from games.rules.terms import Timings
from toutilix_edu.settings import *  # noqa: F403

TIMINGS = Timings(**json.loads(os.environ["TEST_TIMINGS"]))
FRAMES_PER_SECOND = int(os.environ["TEST_FRAMES_PER_SECOND"])
globals().update(json.loads(os.environ.get("TEST_LIMITS", "{}")))
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# A run's first server compresses the static files for the others.
STATIC_ROOT = Path(os.environ["TEST_RUN_FOLDER"], f"static-{STATIC_VERSION}")  # noqa: F405
