"""What the other settings build on. Every command reads all of it, so that any command finds a mistake."""

from django.core.exceptions import ImproperlyConfigured

from toutilix_edu import data_folder, public_url, variables

env = variables.env

DEBUG = env.bool("TOUTILIX_DEBUG", False)
PUBLIC_URL = public_url.checked(env.str("TOUTILIX_URL", ""))
PORT = variables.whole_number("PORT", default=8000, least=0, most=65535)
HOSTS = variables.hosts()
LISTEN_ADDRESS = variables.listen_address()

DATA_FOLDER = data_folder.prepare(variables.data_folder())
try:
    SECRET_KEY = variables.secret_key() or data_folder.secret_key(DATA_FOLDER)
except OSError as error:
    raise ImproperlyConfigured(
        f"Cannot keep data in {DATA_FOLDER} ({error.strerror}). Run as its owner, or set TOUTILIX_DATA."
    ) from None
except UnicodeDecodeError:
    raise ImproperlyConfigured(
        f"{DATA_FOLDER / 'secret-key'} is damaged. Put back what `unzip -p BACKUP secret-key` prints. "
        "Or delete it for a new one, which signs everyone out and voids printed cards and passes."
    ) from None
