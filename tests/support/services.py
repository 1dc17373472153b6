import os

import pytest


def lacking(service):
    """A test without its service skips, except in CI, which must have them all."""
    if os.environ.get("CI") == "true":
        pytest.fail(f"needs {service}")
    pytest.skip(f"needs {service}")
