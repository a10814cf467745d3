"""A link to a server on loopback that can be slowed and cut."""

import contextlib
import re
import socket
import threading
import time
from queue import SimpleQueue
from urllib.parse import urlsplit

from tests.remote.hosts import Door

_PASSIVE = re.compile(rb"^(227 .*,)(\d+),(\d+)(?=\))")


class Relay(Door):
    def __init__(self, port, round_trip=0):
        self.target, self.round_trip, self.requests = port, round_trip, 0
        self._transfer = contextlib.ExitStack()
        super().__init__(self._join)

    @classmethod
    def before(cls, server, round_trip=0):
        """Points a host's `server` keys at a new relay."""
        relay = cls(urlsplit(server["directory"]).port, round_trip)
        server["directory"] = server["directory"].replace(f":{relay.target}/", f":{relay.port}/")
        return relay

    def _join(self, near):
        far = socket.create_connection(("127.0.0.1", self.target))
        far.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._links.append(far)
        for source, sink in ((near, far), (far, near)):
            queue = SimpleQueue()
            threading.Thread(target=self._take, args=(source, queue, source is near), daemon=True).start()
            threading.Thread(target=self._give, args=(sink, queue), daemon=True).start()

    def _take(self, source, queue, asking):
        with contextlib.suppress(OSError):
            while data := source.recv(1 << 16):
                self.requests += asking
                if self.round_trip:
                    data = _PASSIVE.sub(self._slow_transfer, data)
                queue.put((time.monotonic() + self.round_trip / 2, data))
        queue.put((0, b""))

    def _give(self, sink, queue):
        with contextlib.suppress(OSError):
            for due, data in iter(queue.get, (0, b"")):
                time.sleep(max(0, due - time.monotonic()))
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)

    def _slow_transfer(self, offer):
        """Plain FTP's second connection is slowed too, and its handshake costs a round trip."""
        self._transfer.close()
        relay = self._transfer.enter_context(Relay(int(offer[2]) * 256 + int(offer[3]), self.round_trip))
        time.sleep(self.round_trip)
        return offer[1] + b"%d,%d" % divmod(relay.port, 256)
