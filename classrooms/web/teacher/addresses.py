from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

THIS_COMPUTER = {"localhost", "127.0.0.1", "[::1]"}


def student_addresses(request: HttpRequest) -> list[str]:
    """What students can type to reach this server, likeliest first. Empty if only this computer can."""
    domain, port = split_domain_port(request.get_host())
    domains = [domain]
    if domain in THIS_COMPUTER:
        domains = [host for host in settings.ALLOWED_HOSTS if host not in THIS_COMPUTER and host[0] not in "*."]
    return [f"{request.scheme}://{domain}{f':{port}' if port else ''}" for domain in domains]


def link_to(request: HttpRequest, path: str) -> dict[str, Any]:
    """An address for another computer, even when the teacher has opened the server as localhost."""
    addresses = student_addresses(request)
    return {"link": addresses[0] + path if addresses else request.build_absolute_uri(path), "is_local": not addresses}
