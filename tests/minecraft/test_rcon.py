import queue
import socket
import struct
import threading

import pytest

from companion.minecraft.rcon.client import MAX_COMMAND_BYTES, Rcon, WrongPassword
from companion.minecraft.rcon.link import Answered, Connected, Link, Lost
from companion.minecraft.rcon.outbox import MAX_PER_LANE, Order, Outbox, Urgency
from companion.sandbox.rcon_server import RconServer


@pytest.fixture
def server():
    server = RconServer("secret", lambda command: "é" * int(command) if command.isdigit() else command)
    yield server
    server.close()


@pytest.mark.parametrize("length", [0, 2048, 4095, 4096, 4097, 8192, 20_000])
def test_a_reply_of_any_length_arrives_whole(server, length):
    with Rcon("127.0.0.1", "secret", server.port) as rcon:
        assert rcon.command(str(length)) == "é" * length
        assert rcon.command("next") == "next"
    assert server.hang_ups == 0


def test_the_longest_command_is_sent_and_a_longer_one_is_not(server):
    with Rcon("127.0.0.1", "secret", server.port) as rcon:
        assert len(rcon.command("x" * MAX_COMMAND_BYTES)) == MAX_COMMAND_BYTES
        with pytest.raises(ValueError, match="at most 1446"):
            rcon.command("x" * (MAX_COMMAND_BYTES - 1) + "é")


def test_a_wrong_password(server):
    with pytest.raises(WrongPassword):
        Rcon("127.0.0.1", "guess", server.port).connect()


def packet(body, request=1, kind=2):
    return struct.pack("<iii", len(body) + 10, request, kind) + body + b"\0\0"


@pytest.mark.parametrize("data", [packet(b"a") * 2, packet(b"a")[:-1], packet(b"x" * 1447)])
def test_the_stand_in_hangs_up_on_bad_framing(server, data):
    with socket.create_connection(("127.0.0.1", server.port), 5) as client:
        client.sendall(data)
        try:
            answer = client.recv(100)
        except ConnectionResetError:
            answer = b""
    assert (answer, server.hang_ups) == (b"", 1)


@pytest.mark.parametrize("stall", [False, True], ids=["drops", "stalls"])
def test_a_reply_cut_at_any_byte_is_an_error_and_never_an_answer(stall):
    reply = packet(b"ok\xff", kind=0)
    for cut in range(len(reply) + 1):
        rcon = Rcon("", "", 0)
        rcon.socket, peer = socket.socketpair()
        rcon.socket.settimeout(0.005)
        with rcon.socket, peer:
            peer.sendall(reply[:cut])
            if not stall:
                peer.shutdown(socket.SHUT_WR)
            if cut == len(reply):
                assert rcon.command("list") == "ok\ufffd"
            else:
                with pytest.raises(OSError, match=r"closed|timed out"):
                    rcon.command("list")


def test_the_link_reconnects_and_never_sends_an_order_twice(server):
    news, received, release = queue.SimpleQueue(), [], threading.Event()

    def execute(command):
        received.append(command)
        return "" if command != "slow" or release.wait(10) else "late"

    server.execute = execute
    link = Link(lambda: Rcon("127.0.0.1", "secret", server.port, timeout=0.5), news.put)
    link.start()
    first = news.get(timeout=10)
    link.send([Order("slow", done=print), Order("behind it")], first.session)
    lost, answered, second = (news.get(timeout=10) for _ in range(3))
    release.set()
    assert (type(lost), type(second), answered.reply) == (Lost, Connected, None)
    link.send([Order("stale")], first.session)
    link.send([Order("fresh", done=print)], second.session)
    assert isinstance(news.get(timeout=10), Answered)
    link.stop()
    assert received == ["slow", "fresh"]


def drained(outbox, now):
    return [order.text for order in iter(lambda: outbox.pop(now), None)]


@pytest.mark.parametrize(
    ("now", "order"),
    [
        (0, ["talk", "cards", "prompt", "sound"]),
        (1, ["cards", "prompt", "talk", "sound"]),
        (2.5, ["cards", "prompt", "talk"]),
    ],
)
def test_under_load_prompts_go_first_and_extras_are_shed(now, order):
    outbox = Outbox()
    outbox.put(Order("sound", "b", Urgency.EXTRA), 0)
    for each in [Order("talk", "a"), Order("cards", "b"), Order("prompt", "b", Urgency.PROMPT)]:
        outbox.put(each, 0)
    assert drained(outbox, now) == order


def test_one_lane_is_bounded_and_cannot_starve_another():
    outbox = Outbox()
    dropped = [outbox.put(Order("flood", "a"), 0) for _ in range(MAX_PER_LANE + 5)]
    outbox.put(Order("other", "b"), 0)
    assert len(list(filter(None, dropped))) == 5
    assert drained(outbox, 1).index("other") == 1
