"""The `scoreboard` and `trigger` commands."""

import re
from collections.abc import Callable

from companion.sandbox.components import read_text
from companion.sandbox.nbt import wrapped
from companion.sandbox.reader import Failure, Reader
from companion.sandbox.selectors import read_selector
from companion.sandbox.source import Action, Source
from companion.sandbox.world import Objective, World

Holders = Callable[[Source], list[str]]

_READ_ONLY = ("health", "food", "air", "armor", "xp", "level")
_CRITERIA = ("dummy", "trigger", "deathCount", "playerKillCount", "totalKillCount", *_READ_ONLY)
_STATISTIC = re.compile(r"(minecraft\.)?(custom|mined|crafted|used|broken|picked_up|dropped|killed(_by)?):[a-z_.]+")
_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "=": lambda _a, b: b,
    "><": lambda _a, b: b,
    "+=": lambda a, b: a + b,
    "-=": lambda a, b: a - b,
    "*=": lambda a, b: a * b,
    "/=": lambda a, b: a // b,
    "%=": lambda a, b: a % b,
    "<": min,
    ">": max,
}
_TRUNCATING: dict[str, Callable[[int, int], int]] = {
    "/=": lambda a, b: int(a / b),
    "%=": lambda a, b: a - b * int(a / b),
}
_PLAYERS = "commands.scoreboard.players"


def read_holders(reader: Reader, *, single: bool = False) -> Holders:
    """Reads the next argument as score holders: a selector, `*` for all who have a score, or any other name."""
    if reader.next().peek() == "@":
        selector = read_selector(reader)
        if single and selector.limit > 1:
            raise reader.error("argument.entity.toomany")
        return selector.entities
    name = reader.token()

    def holders(source: Source) -> list[str]:
        if name != "*":
            return [(source.rules["holders_are_entities"] and source.world.account(name)) or name]
        if single or not (everyone := _tracked(source.world)):
            raise Failure("argument.scoreHolder.empty")
        return everyone

    return holders


def read_objective(reader: Reader) -> str:
    name = reader.next().word()
    if len(name) > 16 and reader.rules["short_names"]:
        raise Failure("commands.scoreboard.objectives.add.longName", 16)
    return name


def objective_named(source: Source, name: str, *, writable: bool = False) -> Objective:
    if not (objective := source.world.objectives.get(name)):
        raise Failure("arguments.objective.notFound", name)
    if writable and objective.criterion in _READ_ONLY:
        raise Failure("arguments.objective.readonly", name)
    return objective


def score_or_zero(source: Source, objective: Objective, holder: str) -> int:
    """The holder's score, which is made if there is none."""
    if len(holder) > 40 and source.rules["short_names"]:
        raise Failure("command.failed")
    return objective.scores.setdefault(holder, 0)


def _tracked(world: World) -> list[str]:
    return list(dict.fromkeys(holder for objective in world.objectives.values() for holder in objective.scores))


def _title(source: Source, name: str) -> str:
    return f"[{source.world.objectives[name].title or name}]"


def _naming(source: Source, holders: list[str]) -> tuple[str, object]:
    return (
        source.naming(holders) if len(holders) != 1 or source.rules["holders_are_entities"] else ("single", holders[0])
    )


def read_scoreboard(reader: Reader) -> Action:
    commands = _OBJECTIVE_COMMANDS if reader.literal(("objectives", "players")) == "objectives" else _PLAYER_COMMANDS
    verb = reader.literal(commands)
    return commands[verb](reader, verb)


def _add_objective(reader: Reader, _verb: str) -> Action:
    name, start = reader.next().word(), reader.next().cursor
    if (criterion := reader.token()) not in _CRITERIA and not _STATISTIC.fullmatch(criterion):
        raise reader.error("argument.criteria.invalid", criterion, at=start)
    title = read_text(reader.next()).plain if reader.more() else None

    def add(source: Source) -> int:
        objectives = source.world.objectives
        if name in objectives:
            raise Failure("commands.scoreboard.objectives.add.duplicate")
        if len(name) > 16 and source.rules["short_names"]:
            raise Failure("commands.scoreboard.objectives.add.longName", 16)
        objectives[name] = Objective(criterion, title=title)
        source.broadcast("commands.scoreboard.objectives.add.success", _title(source, name))
        return len(objectives)

    return add


def _remove_objective(reader: Reader, _verb: str) -> Action:
    name = read_objective(reader)

    def remove(source: Source) -> int:
        objective_named(source, name)
        source.broadcast("commands.scoreboard.objectives.remove.success", _title(source, name))
        del source.world.objectives[name]
        return len(source.world.objectives)

    return remove


def _list_objectives(source: Source) -> int:
    titles = [_title(source, name) for name in source.world.objectives]
    source.tell(
        f"commands.scoreboard.objectives.list.{'success' if titles else 'empty'}", len(titles), ", ".join(titles)
    )
    return len(titles)


def _get(reader: Reader, _verb: str) -> Action:
    targets, name = read_holders(reader, single=True), read_objective(reader)

    def get(source: Source) -> int:
        holders = targets(source)
        score, who = objective_named(source, name).scores.get(holders[0]), _naming(source, holders)[1]
        if score is None:
            raise Failure(f"{_PLAYERS}.get.null", name, who)
        source.tell(f"{_PLAYERS}.get.success", who, score, _title(source, name))
        return score

    return get


def _change(reader: Reader, verb: str) -> Action:
    targets, name = read_holders(reader), read_objective(reader)
    amount = reader.next().integer() if verb == "set" else reader.next().integer(least=0)
    operation = _OPERATIONS[{"set": "=", "add": "+=", "remove": "-="}[verb]]

    def change(source: Source) -> int:
        holders, objective, total = targets(source), objective_named(source, name, writable=True), 0
        for holder in holders:
            objective.scores[holder] = wrapped(operation(score_or_zero(source, objective, holder), amount))
            total += objective.scores[holder]
        if verb == "set" and amount == 0 and source.rules["counts_affected"]:
            holders = []  # so the reply is "for 0 entities", though the scores are set
        (form, who), title = _naming(source, holders), _title(source, name)
        arguments = (title, who, amount) if verb == "set" else (amount, title, who, total)
        source.broadcast(f"{_PLAYERS}.{verb}.success.{form}", *arguments)
        return wrapped(total)

    return change


def _reset(reader: Reader, _verb: str) -> Action:
    targets = read_holders(reader)
    name = read_objective(reader) if reader.more() else None

    def reset(source: Source) -> int:
        holders = targets(source)
        for objective in source.world.objectives.values() if name is None else [objective_named(source, name)]:
            objective.enabled.difference_update(holders)
            for holder in holders:
                objective.scores.pop(holder, None)
        form, who = _naming(source, holders)
        if name is None:
            source.broadcast(f"{_PLAYERS}.reset.all.{form}", who)
        else:
            source.broadcast(f"{_PLAYERS}.reset.specific.{form}", _title(source, name), who)
        return len(holders)

    return reset


def _enable(reader: Reader, _verb: str) -> Action:
    targets, name = read_holders(reader), read_objective(reader)

    def enable(source: Source) -> int:
        holders, objective = targets(source), objective_named(source, name)
        if objective.criterion != "trigger":
            raise Failure(f"{_PLAYERS}.enable.invalid")
        for holder in holders:
            score_or_zero(source, objective, holder)
        if not (locked := set(holders) - objective.enabled):
            raise Failure(f"{_PLAYERS}.enable.failed")
        objective.enabled |= locked
        form, who = _naming(source, list(locked) if source.rules["counts_affected"] else holders)
        source.broadcast(f"{_PLAYERS}.enable.success.{form}", _title(source, name), who)
        return len(locked)

    return enable


def _operation(reader: Reader, _verb: str) -> Action:
    targets, name, sign = read_holders(reader), read_objective(reader), reader.next().token()
    if sign not in _OPERATIONS:
        raise Failure("arguments.operation.invalid")
    operation = _OPERATIONS[sign] if reader.rules["floor_division"] else (_OPERATIONS | _TRUNCATING)[sign]
    operands, other_name = read_holders(reader), read_objective(reader)

    def operate(source: Source) -> int:
        holders, objective = targets(source), objective_named(source, name, writable=True)
        others, other_objective, total = operands(source), objective_named(source, other_name), 0
        for holder in holders:
            for other in others:
                a, b = score_or_zero(source, objective, holder), score_or_zero(source, other_objective, other)
                if b == 0 and sign in ("/=", "%="):
                    raise Failure("arguments.operation.div0")
                objective.scores[holder] = wrapped(operation(a, b))
                if sign == "><":
                    other_objective.scores[other] = a
            total += objective.scores[holder]
        form, who = _naming(source, holders)
        source.broadcast(f"{_PLAYERS}.operation.success.{form}", _title(source, name), who, total)
        return wrapped(total)

    return operate


def _list_holders(source: Source) -> int:
    names = [str(_naming(source, [holder])[1]) for holder in _tracked(source.world)]
    source.tell(f"{_PLAYERS}.list.{'success' if names else 'empty'}", len(names), ", ".join(sorted(names)))
    return len(names)


def _list_scores(reader: Reader, _verb: str) -> Action:
    if not reader.more():
        return _list_holders
    targets = read_holders(reader, single=True)

    def list_scores(source: Source) -> int:
        [holder] = targets(source)
        scores = {name: each.scores[holder] for name, each in source.world.objectives.items() if holder in each.scores}
        who = _naming(source, [holder])[1]
        source.tell(f"{_PLAYERS}.list.entity.{'success' if scores else 'empty'}", who, len(scores))
        for name, score in scores.items():
            source.tell(f"{_PLAYERS}.list.entity.entry", _title(source, name), score)
        return len(scores)

    return list_scores


def read_trigger(reader: Reader) -> Action:
    name = read_objective(reader)
    verb = reader.literal(("add", "set")) if reader.more() else "simple"
    amount = 1 if verb == "simple" else reader.next().integer()

    def trigger(source: Source) -> int:
        player = source.holder
        if player is None or player not in source.world.online:
            raise Failure("permissions.requires.player")
        objective = objective_named(source, name)
        if objective.criterion != "trigger":
            raise Failure("commands.trigger.failed.invalid")
        if player not in objective.enabled:
            raise Failure("commands.trigger.failed.unprimed")
        objective.enabled.remove(player)
        objective.scores[player] = amount if verb == "set" else wrapped(objective.scores.get(player, 0) + amount)
        source.broadcast(f"commands.trigger.{verb}.success", _title(source, name), amount)
        return objective.scores[player]

    return trigger


_Commands = dict[str, Callable[[Reader, str], Action]]
_OBJECTIVE_COMMANDS: _Commands = {
    "add": _add_objective,
    "remove": _remove_objective,
    "list": lambda _reader, _verb: _list_objectives,
}
_PLAYER_COMMANDS: _Commands = {
    **dict.fromkeys(("set", "add", "remove"), _change),
    **{"get": _get, "reset": _reset, "enable": _enable, "operation": _operation, "list": _list_scores},
}
