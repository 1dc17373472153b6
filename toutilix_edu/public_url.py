"""The address of a site that stands behind an HTTPS proxy."""

import re
from ipaddress import ip_network

from django.core.exceptions import ImproperlyConfigured


def checked(url: str) -> str:
    url = url.lower().removesuffix("/")
    parts = re.fullmatch(r"https://[a-z0-9][a-z0-9.-]*(?::([1-9][0-9]{0,4}))?", url)
    if url and not (parts and int(parts[1] or 443) <= 65535):
        raise ImproperlyConfigured("TOUTILIX_URL must look like https://toutilix.school.example, with no path.")
    return url


def proxies(addresses: list[str]) -> list[str]:
    """Uvicorn would take a name or a slip without a word, and then believe nobody; or "*", and believe anybody."""
    try:
        return [str(ip_network(address.strip())) for address in addresses]
    except ValueError as error:
        raise ImproperlyConfigured(f"TOUTILIX_PROXIES must list IP addresses or networks: {error}.") from None
