"""Runs the cases, and reports them with nothing private left in."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, NamedTuple

from companion.doctor.contract import entities, money, talk
from companion.doctor.contract.trial import Broken, Case, Skip, Trial
from companion.minecraft.commands.queries import finish
from companion.minecraft.log.lines import without_colour
from companion.minecraft.names import UUID

CASES = [*talk.CASES, *money.CASES, *entities.CASES]
LONGEST_SHOWN = 500
# The daemon's objectives, tag and bars get other names on the wire, so that a run disturbs no daemon beside it.
_DAEMONS, _CONTRACTS = (re.compile(rf"\b{name}(?=(?:_tx)?\b)") for name in ("bj", "bjc"))
_ADDRESS = re.compile(
    r"(?<![\w.])\d{1,3}(?:\.\d{1,3}){3}(?![\w.])|(?<![\w:])(?:[0-9a-f]{0,4}:){2,7}[0-9a-f]{1,4}\b", re.I
)
_LISTED = re.compile(rf"[^,:]+ \({UUID}\)")
_TITLES = re.compile(r"(custom bossbar\S* active: ).*", re.DOTALL)

Send = Callable[[str], str]


class CaseResult(NamedTuple):
    name: str
    result: Literal["pass", "fail", "skip"]
    sent: list[str]
    got: list[str]
    why: str  # what was expected, or why it was skipped
    source: str


def run_cases(trial: Trial, send: Send, secrets: Iterable[str] = ()) -> Iterator[CaseResult]:
    """The caller must call `clear_up` afterwards, however this ends."""
    secrets = [each for each in secrets if each]
    for case in CASES:
        result = _run(case, trial, send)
        hidden = dict.fromkeys(secrets, "HIDDEN") | dict.fromkeys(trial.online.values(), "PLAYER")
        hidden |= dict.fromkeys(trial.online, "UUID")
        sent, got = ([_public(text, hidden) for text in texts] for texts in (result.sent, result.got))
        yield result._replace(sent=sent, got=got)


def clear_up(trial: Trial, send: Send) -> None:
    while trial.undo:
        send(_DAEMONS.sub("bjc", trial.undo[-1]))
        trial.undo.pop()


def _run(case: Case, trial: Trial, send: Send) -> CaseResult:
    result = CaseResult(case.name, "pass", [], [], "", case.source)

    def exchange(command: str) -> str:
        result.sent.append(_DAEMONS.sub("bjc", command))
        result.got.append(send(result.sent[-1]))
        return _CONTRACTS.sub("bj", result.got[-1])

    try:
        finish(case.run(trial), exchange)
    except Skip as skip:
        return result._replace(result="skip", why=str(skip))
    except Broken as broken:
        return result._replace(result="fail", why=f"Expected: {broken}")
    return result


def _public(text: str, hidden: dict[str, str]) -> str:
    """A reply may be another RCON client's, so an address is taken out wherever it stands."""
    text = _TITLES.sub(r"\1…", _ADDRESS.sub("ADDRESS", _LISTED.sub(" PLAYER (UUID)", without_colour(text))))
    for private, stand_in in hidden.items():
        text = re.sub(rf"(?<!\w){re.escape(private)}(?!\w)", stand_in, text)
    return text if len(text) <= LONGEST_SHOWN else f"{text[:LONGEST_SHOWN]}…"
