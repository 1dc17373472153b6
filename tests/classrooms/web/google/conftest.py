import pytest
from django.core.cache import cache

from tests.support.google import running_provider
from toutilix_edu.settings.google import google_settings


@pytest.fixture(scope="session")
def provider():
    with running_provider() as running:
        yield running


@pytest.fixture
def google(provider, settings, db):
    settings.GOOGLE_DOMAINS, settings.SOCIALACCOUNT_PROVIDERS = google_settings(provider.environment, "")
    provider.asked.clear()
    provider.faults.clear()
    cache.clear()
    return provider
