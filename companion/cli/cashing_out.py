"""Runs the casino just long enough to cash players out, and to finish the transfers that are under way."""

import time
from collections.abc import Callable, Iterable, Mapping

from companion.casino.model.actor import Actor
from companion.casino.model.books import wallet
from companion.casino.model.state import Stage
from companion.config.settings import Config
from companion.daemon.wiring import Daemon
from companion.runtime.answer import Answer, Instruction

PATIENCE_SECONDS = 30.0
ANSWER_SECONDS = 90.0  # longer than any calculation


def cash_out(config: Config, players: Mapping[str, str], servers: Iterable[str]) -> None:
    """Gives `cashout all` for each of these players, by UUID, once these servers are in reach."""
    reached = set(servers)
    with Daemon(config) as daemon:
        _tick_until(daemon, lambda: reached <= daemon.ready_servers, PATIENCE_SECONDS)
        _finish_transfers(daemon, reached)
        for player, name in players.items():
            before = _chips(daemon, player)
            why = _empty_wallet(daemon, player, reached)
            print(
                f"  {name}: {before - _chips(daemon, player):,} chips went to the cashier. {why}".rstrip(), flush=True
            )


def _empty_wallet(daemon: Daemon, player: str, servers: set[str]) -> str:
    """Returns why some chips are left. One `cashout all` pays only so much, so it is repeated."""
    while chips := _chips(daemon, player):
        if player not in daemon.loop.committer.look().presence.online:
            return "They are no longer online."
        answer = _give(daemon, player, "cashout all")
        if not answer.done:
            return " ".join(["The rest was refused:", *answer.lines])
        _finish_transfers(daemon, servers)
        if _chips(daemon, player) >= chips:
            return "The server did not pay them the rest. They were told why in chat."
    return ""


def _give(daemon: Daemon, player: str, typed: str) -> Answer:
    answers: list[Answer] = []
    deadline = time.monotonic() + ANSWER_SECONDS
    daemon.give(Instruction(typed, answers.append, lambda: time.monotonic() < deadline, Actor(player)))
    _tick_until(daemon, lambda: bool(answers), ANSWER_SECONDS)
    return answers[0] if answers else Answer(False, ["It took too long."])


def _finish_transfers(daemon: Daemon, servers: set[str]) -> None:
    def finished() -> bool:
        transfers = daemon.loop.committer.look().state.transfers.all()
        return not any(each.stage is Stage.OPEN and each.server in servers for each in transfers)

    _tick_until(daemon, finished, PATIENCE_SECONDS)


def _chips(daemon: Daemon, player: str) -> int:
    return daemon.loop.committer.look().books[wallet(player)]


def _tick_until(daemon: Daemon, condition: Callable[[], bool], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        daemon.tick(0.01)
