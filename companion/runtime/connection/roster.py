"""Who is online, from the lines and replies in which account names are certain."""

import re

from companion.runtime.connection.gateway import Neighbours

MAX_EXPECTED = 1000
MAX_ORIGINS = 10_000


class Roster:
    def __init__(self, server: str, others: Neighbours) -> None:
        self._server, self._others = server, others
        self.names_seen: set[str] = set()
        self.online: dict[str, str] = {}  # names by UUID, shared with the casino
        self.ids: dict[str, str] = {}  # UUIDs by exact name
        self.seen: set[str] = set()  # everyone who has been on since RCON came up
        self._expected: dict[str, str] = {}
        self.origins: dict[str, bytes] = {}  # of the latest logins, by UUID
        self._origin: tuple[str, bytes | None] = "", None  # of the login that is being heard

    def expect(self, name: str, player: str) -> None:
        """The server has authenticated someone, who may or may not go on to log in."""
        if len(self._expected) >= MAX_EXPECTED:
            del self._expected[next(iter(self._expected))]
        self._expected[name] = player

    def expected(self, name: str) -> str | None:
        return self._expected.pop(name, None)

    def note_origin(self, name: str, origin: bytes | None) -> None:
        self._origin = name, origin

    def _keep_origin(self) -> None:
        name, origin = self._origin
        if origin and name in self.ids:
            if len(self.origins) >= MAX_ORIGINS:
                del self.origins[next(iter(self.origins))]
            self.origins[self.ids[name]], self._origin = origin, ("", None)

    def add(self, name: str, player: str) -> None:
        self._others.claim(self._server, player, joined=True)
        self.remove(name)
        self.ids.pop(self.online.get(player, ""), None)
        self.online[player], self.ids[name] = name, player
        self.seen.add(player)
        self.names_seen.add(name)
        self._keep_origin()

    def remove(self, name: str) -> str | None:
        player = self.ids.pop(name, None)
        self.online.pop(player or "", None)
        return player

    def replace(self, online: dict[str, str]) -> tuple[list[str], list[str]]:
        """Returns who has come and who has gone."""
        online = {
            player: name for player, name in online.items() if self._others.claim(self._server, player, joined=False)
        }
        come = [player for player in online if player not in self.online]
        gone = [player for player in self.online if player not in online]
        self.online.clear()
        self.online.update(online)
        self.ids = {name: player for player, name in online.items()}
        self.seen.update(online)
        self.names_seen.update(self.ids)
        self._keep_origin()
        return come, gone

    def is_relayed(self, text: str) -> bool:
        """The first player that it names is not here, and another server knows them."""
        for word in re.findall(r"[\w.]+", text):
            if word in self.ids or self._others.seen_elsewhere(self._server, word):
                return word not in self.ids
        return False
