"""Where the server listens, and the names by which the school reaches it."""

import socket
from ipaddress import IPv4Address

import ifaddr
from django.conf import settings


def listen(port: int, lan: bool) -> socket.socket:
    return socket.create_server(("0.0.0.0" if lan else settings.LISTEN_ADDRESS, port), backlog=2048)


def lan_addresses() -> list[str]:
    addresses = [IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    return [str(address) for address in addresses if not (address.is_loopback or address.is_link_local)]


def lan_names() -> list[str]:
    return [*lan_addresses(), socket.gethostname(), f"{socket.gethostname()}.local"]
