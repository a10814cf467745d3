"""The simulation with built tables, clicks, unloaded chunks and killed entities. The felt must match the ledger."""

import json
import math
from unittest.mock import patch

from companion.runtime.connection.connection import Connection
from tests.simulation import actors, ending, stored
from tests.simulation.auditor import require
from tests.simulation.simulation import Simulation, main
from tests.world import felt

FACES = {1: "A", 11: "J", 12: "Q", 13: "K"}
CHUNKS = [("minecraft:overworld", x, z) for x in (-1, 0, 6) for z in (-1, 0)]


class BuiltSimulation(Simulation):
    MODULE = "tests.simulation.built"

    def configure(self, tables, **keys):
        built = {
            "nook": {"display": True},
            "shoe": {"display": True, "place": {"x": 1, "y": 64, "z": -1, "facing": "north"}},
        }
        super().configure(tables={name: table | built.get(name, {}) for name, table in tables.items()}, **keys)

    def act(self):
        super().act()
        random, name, luck = self.random, self.random.choice(actors.PEOPLE), self.random.random()
        world = self.server_of(name).world
        if luck < 0.3 and (boxes := [each for each in world.entities.values() if each.kind == "interaction"]):
            self.counts["clicks"] += 1
            world.click(name, random.choice(boxes), random.choice(["interaction", "attack"]))
        elif 0.3 < luck < 0.305 and world.entities:
            del world.entities[random.choice(sorted(world.entities))]
        elif 0.31 < luck < 0.32:
            world.unloaded ^= {random.choice(CHUNKS)}
        elif 0.32 < luck < 0.325:
            self.command(
                actors.STAFF, f"{random.choice(['build', 'unbuild'])} {random.choice(['main', 'den', 'nook'])}"
            )
        elif luck > 0.997 or (luck > 0.95 and self.has_cards_out()):
            self.compare()

    def stage(self, event, server):
        put_back = self.counts["put back"]
        try:
            super().stage(event, server)
        finally:
            if self.counts["put back"] > put_back:
                self.clear_strays()

    def clear_strays(self):
        """The daemon looks only at sites that its ledger lists, so after a put-back staff remove any other by hand."""
        listed = " ".join(
            value for [value] in self.ledger.db.execute("SELECT value FROM meta WHERE key LIKE '%sites%'")
        )
        for server in self.servers:
            for key, entity in list(server.world.entities.items()):
                if f'"{site_of(entity)}"' not in listed:
                    self.counts["strays"] += 1
                    del server.world.entities[key]
            server.witness.save()

    def has_cards_out(self):
        return any((stored.table(self.ledger.db, name) or {}).get("round") for name in ("nook", "shoe"))

    def compare(self):
        """With the faults mended, and time for every site to be counted."""
        ending.mend(self)
        for server in self.servers:
            server.world.unloaded.clear()
        with patch.object(Connection, "fire_a_timer", return_value=False):  # so that rounds stay in play
            felt.run(self, 60, step=2.5)
            sceneries = [server.connection.built_tables for server in self.servers]
            while any(each and each.drawing_due() < math.inf for each in sceneries):
                felt.run(self, 0.2, step=0.2)
        try:
            tables = [
                json.loads(body) for [body] in self.ledger.db.execute("SELECT body FROM documents WHERE kind = 'table'")
            ]
        except ValueError:
            return  # one is damaged, and nothing has touched it since
        self.counts["comparisons"] += 1
        for server in self.servers:
            self.compare_server(server.world, [each for each in tables if each["server"] == server.connection.name])

    def compare_server(self, world, tables):
        sites = {}
        for entity in world.entities.values():
            sites.setdefault(site_of(entity), []).append(entity)
        shown = {name_on_sign(world, site): site for site in sites.values()}
        titles = stored.titles(self.ledger.db)
        built = {titles.get(table["name"], table["name"]): table for table in tables if is_built(table)}
        require((len(sites), set(shown)) == (len(built), set(built)), f"built {list(built)}, but showing {list(shown)}")
        for name, table in built.items():
            self.compare_table(world, table, shown[name])

    def compare_table(self, world, table, entities):
        seats = max(json.loads(table["terms"]["settings"])["seats"], len(table["seats"]))
        require(sum(each.kind == "interaction" for each in entities) == 5 * seats + 1, "a table has the wrong boxes")
        if round_ := table["round"]:
            self.counts["rounds compared"] += 1
            dealt = [
                card & 15 for card in (*round_["dealer"], *(card for hand in round_["hands"] for card in hand["cards"]))
            ]
            wanted = [FACES.get(rank, str(rank)) for rank in dealt] + ["♦"] * (len(round_["dealer"]) == 1)
            faces = [face for each in entities if felt.is_card(each) for face in felt.text_of(world, each).split()[:1]]
            require(sorted(faces) == sorted(wanted), f"{table['name']} shows {faces}, but has dealt {wanted}")


def site_of(entity):
    return min(set(entity.data["Tags"]) - {"bj"})


def is_built(table):
    settings = json.loads(table["terms"]["upcoming"] or table["terms"]["settings"])
    return settings["display"] and settings["place"] and not table["final"]  # which stands in its place


def name_on_sign(world, entities):
    """In any language: only the dealer's plate hangs higher."""
    plates = sorted((each for each in entities if each.data.get("billboard") == "center"), key=lambda e: e.position[1])
    return felt.text_of(world, plates[-2]).splitlines()[0]


if __name__ == "__main__":
    main(BuiltSimulation)
