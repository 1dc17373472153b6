"""What the other settings build on."""

from pathlib import Path

import environ
from platformdirs import user_data_path

from toutilix_edu import data_folder, public_url

env = environ.Env()

DATA_FOLDER = data_folder.prepare(Path(env.str("TOUTILIX_DATA", "") or user_data_path("toutilix", appauthor=False)))
SECRET_KEY = env.str("TOUTILIX_SECRET_KEY", "") or data_folder.secret_key(DATA_FOLDER)
DEBUG = env.bool("TOUTILIX_DEBUG", False)
PUBLIC_URL = public_url.checked(env.str("TOUTILIX_URL", ""))
