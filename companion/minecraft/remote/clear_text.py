"""Keeps passwords that travel unencrypted off the internet, unless staff have accepted that."""

import socket
from contextlib import suppress
from ipaddress import ip_address

from companion.minecraft.remote.errors import Refused, Unreachable

RCON_RISK = "the RCON password, which gives full control of the server, and every secret move"
FTP_RISK = "the FTP password and the server's files, with its RCON password, and could forge any player's commands"


def addresses_of(host: str) -> list[str]:
    with suppress(ValueError):
        return [str(ip_address(host))]
    try:
        return [str(each[4][0]) for each in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]
    except (OSError, ValueError):
        raise Unreachable(f"Cannot find the host {host}", "Check its spelling, and this machine's network.") from None


def is_public(address: str) -> bool:
    parsed = ip_address(address)
    return (getattr(parsed, "ipv4_mapped", None) or parsed).is_global


def refuse_if_public(protocol: str, host: str, risk: str, cure: str) -> None:
    if any(map(is_public, addresses_of(host))):
        raise Refused(
            f"{protocol} is not encrypted, and {host} is a public address: anyone on the way could read {risk}", cure
        )
