"""An RCON server on loopback that is as strict about framing as the real one."""

import contextlib
import socket
import struct
import threading
from collections.abc import Callable

_READ_BYTES = 1460
_REPLY_CHARACTERS = 4096


class RconServer:
    def __init__(self, password: str, execute: Callable[[str], str], port: int = 0) -> None:
        self.password, self.execute = password, execute
        self.hang_ups = 0  # clients dropped for bad framing
        self._listener = socket.create_server(("127.0.0.1", port))
        self.port: int = self._listener.getsockname()[1]
        self._clients: set[socket.socket] = set()
        self._accepting = threading.Thread(target=self._accept, name="stand-in rcon", daemon=True)
        self._closed = False
        self._accepting.start()

    def drop_clients(self) -> None:
        for client in list(self._clients):
            with contextlib.suppress(OSError):
                client.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            socket.create_connection(("127.0.0.1", self.port)).close()  # closing does not end an accept
            self._accepting.join()
            self._listener.close()
            self.drop_clients()

    def _accept(self) -> None:
        while True:
            client, _ = self._listener.accept()
            if self._closed:
                client.close()
                return
            client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._clients.add(client)
            threading.Thread(target=self._serve, args=(client,), daemon=True).start()

    def _serve(self, client: socket.socket) -> None:
        authenticated = False
        with client, contextlib.suppress(OSError):
            while data := client.recv(_READ_BYTES):
                if len(data) < 14 or struct.unpack_from("<i", data)[0] != len(data) - 4:
                    self.hang_ups += 1
                    break
                request, kind = struct.unpack_from("<ii", data, 4)
                body = data[12:].partition(b"\0")[0].decode(errors="replace")
                if kind == 3:
                    authenticated = body == self.password
                    _send(client, request if authenticated else -1, 2, "")
                elif kind != 2:
                    _send(client, request, 0, f"Unknown request {kind:x}")
                elif authenticated:
                    _send(client, request, 0, self.execute(body))
                else:
                    _send(client, -1, 2, "")
        self._clients.discard(client)


def _send(client: socket.socket, request: int, kind: int, text: str) -> None:
    for start in range(0, max(len(text), 1), _REPLY_CHARACTERS):
        body = text[start : start + _REPLY_CHARACTERS].encode()
        client.sendall(struct.pack("<iii", len(body) + 10, request, kind) + body + b"\0\0")
