"""The shapes of command that the contract covers. The harness holds every order of every test to them."""

import re
import tempfile
from functools import cache, partial
from pathlib import Path

from companion.config.settings import Config
from companion.doctor.contract.runner import clear_up, run_cases
from companion.doctor.contract.trial import Trial
from companion.runtime.connection.server import Server
from companion.sandbox.stand_in import StandIn

_STAFFS_OWN = ("balance ", "eco ", "money ")  # the config's templates, which `doctor --cashier` tries
_REWRITES = [
    (r'"(?:[^"\\]|\\.)*"', "Q"),
    (r"(?<![\w:])minecraft:", ""),
    (r"\b(tellraw|title|dialog show) \S+ .*", r"\1"),
    (r"\b(bossbar \w+) \S+", r"\1"),
    (r"(^| )[{\[].*", ""),
    (r"\{[^ ]*\}", ""),
    (r"(@\w)\[(.*?)\](?= |$)", lambda m: f"{m[1]}[{','.join(sorted(set(re.findall(r'([a-z]+)=', m[2]))))}]"),
    (r"\b(score|players (?:add|remove|set|get|reset|enable)) \S+ \S+", r"\1"),
    (r"\b(objectives add|in|playsound|gamerule|master|at|players(?= \S+$)|data \w+ entity|kill(?= [^@])) \S+", r"\1"),
    (r"\b(give|clear) \S+ .*", r"\1"),
    (r" (-?[0-9][0-9.]*|\.\.-?[0-9]+)(-?[0-9]+)?(?= |$)", ""),
    (r"( if loaded)+", " if loaded"),
]
_COMPILED = [(re.compile(pattern), rewrite) for pattern, rewrite in _REWRITES]


def shape_of(command):
    """Leaves a command's keywords and its selectors' keys, without names, numbers or text."""
    for pattern, rewrite in _COMPILED:
        command = pattern.sub(rewrite, command)
    return command


def run_contract(server, player=None, send=None, **config):
    trial = Trial(Server(Config.model_validate({"server": {"directory": server.directory}, **config}), None), player)
    send = send or server.execute
    try:
        return list(run_cases(trial, send))
    finally:
        clear_up(trial, send)


@cache
def covered():
    sent = []

    def send(server, command):
        sent.append(command)
        return server.execute(command)

    for family, version in [("paper", "1.21.8"), ("folia", "1.21.8")]:
        with tempfile.TemporaryDirectory() as scratch, StandIn(Path(scratch), family=family, version=version) as server:
            server.world.join("Mira")
            run_contract(server, "Mira", partial(send, server))
    return set(map(shape_of, sent))


def is_covered(command):
    return command.startswith(("tellraw ", *_STAFFS_OWN)) or shape_of(command) in covered()
