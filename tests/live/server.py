"""The stand-in as a process of its own, which like a real server offers only a directory, a game port and RCON.

Usage: python -m tests.live.server DIRECTORY FAMILY VERSION [SWITCH ...], where a switch is one of `World`'s, such as
blocks_summons. It stops when its input closes.
"""

import re
import sys
from pathlib import Path

from companion.sandbox.stand_in import StandIn
from tests.live.bridge import Bridge


def main(directory, family, version, *switches):
    world = {"family": family, "version": version} | dict.fromkeys(switches, True)
    with StandIn(Path(directory), **world) as server, Bridge(server) as bridge:
        path = server.directory / "server.properties"
        kept = re.sub(r"(?m)^(online-mode|server-port)=.*\n", "", path.read_text(encoding="utf-8"))
        path.write_text(f"{kept}online-mode=false\nserver-port={bridge.address[1]}\n", encoding="utf-8")
        print("ready", flush=True)
        sys.stdin.read()


if __name__ == "__main__":
    main(*sys.argv[1:])
