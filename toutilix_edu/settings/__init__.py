"""Safe by default. With no environment at all, this is the embedded server; see docs/running.md."""

from toutilix_edu.settings.accounts import *
from toutilix_edu.settings.email import *
from toutilix_edu.settings.environment import *
from toutilix_edu.settings.google import *
from toutilix_edu.settings.logs import *
from toutilix_edu.settings.privacy import *
from toutilix_edu.settings.security import *
from toutilix_edu.settings.site import *
from toutilix_edu.settings.storage import *
from toutilix_edu.settings.tasks import *
