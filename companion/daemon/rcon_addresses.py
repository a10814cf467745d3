"""Keeps two servers of a network off one RCON address, where each would move the money of the other's players."""

import threading
from collections.abc import Iterable
from ipaddress import ip_address
from typing import NamedTuple

from companion.minecraft.remote.access import Unreachable, addresses_of
from companion.problem import Problem

THIS_MACHINE = "127.0.0.1"


class Endpoint(NamedTuple):
    hosts: frozenset[str]
    port: int | None  # None until the server's files have been read

    def may_be(self, other: "Endpoint") -> bool:
        return bool(self.hosts & other.hosts) and (None in (self.port, other.port) or self.port == other.port)


class RconAddresses:
    """Each server's RCON thread says where it dials, and the casino's thread asks what follows from that."""

    def __init__(self, names: Iterable[str]) -> None:
        self._endpoints: dict[str, Endpoint | None] = dict.fromkeys(names)
        self._lock = threading.Lock()
        self.clash: Problem | None = None

    def expect(self, name: str, host: str, port: int | None) -> None:
        """Notes what the config alone says of a server, whose files may be out of reach."""
        known = self._endpoints[name]
        if known is None or known.port is None:
            self.claim(name, host, port)

    def claim(self, name: str, host: str, port: int | None) -> None:
        """Notes where a server is about to be dialled. Raises `Problem` if that is another's address."""
        if len(self._endpoints) == 1:
            return
        own = Endpoint(_spellings(host), port)
        with self._lock:
            self._endpoints[name] = own
            for other, theirs in self._endpoints.items():
                if other != name and theirs and port and theirs.port and own.may_be(theirs):
                    first, second = (each for each in self._endpoints if each in (name, other))
                    self.clash = Problem(
                        f"{first} and {second} both have RCON at {host}:{port}, so one would take the other's money. "
                        f"Give each its own rcon.port in server.properties, or set servers.{second}.rcon.host."
                    )
            if self.clash:
                raise self.clash

    def rivals(self, name: str) -> list[str]:
        """Returns the servers that may yet turn out to have this one's address."""
        with self._lock:
            own = self._endpoints[name]
            others = ((other, theirs) for other, theirs in self._endpoints.items() if other != name)
            return [other for other, theirs in others if not (own and theirs) or own.may_be(theirs)]


def _spellings(host: str) -> frozenset[str]:
    try:
        found = addresses_of(host)
    except Unreachable:
        found = []
    return frozenset([host.lower(), *map(_plain, found)])


def _plain(address: str) -> str:
    parsed = ip_address(address)
    parsed = getattr(parsed, "ipv4_mapped", None) or parsed
    # Java listens on both families at once. 127.0.0.2 can be another server's own address.
    return THIS_MACHINE if parsed.is_unspecified or str(parsed) == "::1" else str(parsed)
