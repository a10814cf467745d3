"""mcrcon, cured of its faults.

The original times out by SIGALRM, so it works only on the main thread and not on Windows. It also spins when
the peer closes, takes a late reply for the next one, cuts long replies short and raises on bytes that are not
UTF-8.
"""

import select
import socket
import struct
from ipaddress import ip_address

from mcrcon import MCRcon

MAX_COMMAND_BYTES = 1446  # the server reads 1460 bytes once, and hangs up unless they are one whole packet
# A packet cut into two TCP segments can be read in part. With its 14 bytes, this fits one on an MTU of 1280.
NETWORK_COMMAND_BYTES = 1186
_FULL_PACKET = 4096
_MAX_REPLY = 1 << 20
_LOGIN, _COMMAND, _UNKNOWN = 3, 2, 100


class RconError(ConnectionError):
    pass


class WrongPassword(RconError):
    pass


def order_bytes(peer: str) -> int:
    return MAX_COMMAND_BYTES if ip_address(peer).is_loopback else NETWORK_COMMAND_BYTES


class Rcon(MCRcon):  # type: ignore[misc]
    """After any OSError the socket must be dropped, since a reply may still be on its way."""

    def __init__(self, host: str, password: str, port: int, timeout: float = 20) -> None:
        self.host, self.password, self.port, self.timeout = host, password, port, timeout
        self._packet_id = 0
        self.order_bytes = MAX_COMMAND_BYTES  # what is sure to arrive whole

    def connect(self) -> None:
        self.socket = socket.create_connection((self.host, self.port), min(self.timeout, 5))
        self.socket.settimeout(self.timeout)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        try:
            self.order_bytes = order_bytes(self.socket.getpeername()[0])
            self._send(_LOGIN, self.password)
        except OSError:
            self.disconnect()
            raise

    def command(self, command: str) -> str:
        return self._send(_COMMAND, command)

    def check_alive(self) -> None:
        """The server never speaks first, so a readable idle socket is a closed one."""
        if select.select([self.socket], [], [], 0)[0]:
            raise RconError("the server closed the connection")

    def _send(self, out_type: int, out_data: str) -> str:
        packet_id = self._write(out_type, out_data)
        reply = self._packet(packet_id)[1]
        # A reply has no end marker. After a full packet, ask something else and read up to that answer.
        if len(reply) >= _FULL_PACKET:
            marker = self._write(_UNKNOWN, "")
            while (packet := self._packet(packet_id, marker))[0] == packet_id:
                reply += packet[1]
                if len(reply) > _MAX_REPLY:
                    raise RconError("the reply does not end")
        return reply.decode(errors="replace")

    def _write(self, kind: int, text: str) -> int:
        body = text.encode()
        if len(body) > MAX_COMMAND_BYTES:
            raise ValueError(f"a command is at most {MAX_COMMAND_BYTES} bytes, and this has {len(body)}")
        self._packet_id = self._packet_id % 0x7FFFFFFF + 1
        self.socket.sendall(struct.pack("<iii", len(body) + 10, self._packet_id, kind) + body + b"\0\0")
        return self._packet_id

    def _packet(self, *expected: int) -> tuple[int, bytes]:
        length, packet_id, _ = struct.unpack("<iii", self._read(12))
        if not 10 <= length <= _MAX_REPLY:
            raise RconError("the answer is not RCON; check the port")
        body = self._read(length - 8)[:-2]
        if packet_id == -1:
            raise WrongPassword("the server refused the password")
        if packet_id not in expected:
            raise RconError("the answer is to another order")
        return packet_id, body

    def _read(self, length: int) -> bytes:
        data = b""
        while len(data) < length:
            if not (more := self.socket.recv(length - len(data))):
                raise RconError("the server closed the connection")
            data += more
        return data
