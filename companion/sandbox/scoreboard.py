"""The stand-in's scoreboard commands."""

from companion.sandbox.context import BadSyntax, Context, Failure, Outcome
from companion.sandbox.world import Objective


def _objective(context: Context, name: str) -> Objective:
    if not context.world.has_scoreboard:
        raise BadSyntax
    if name not in context.world.objectives:
        raise Failure(f"Unknown scoreboard objective '{name}'")
    return context.world.objectives[name]


def _holders(context: Context, holder: str) -> list[str]:
    return [each.name for each in context.players(holder)] if holder.startswith("@") else [holder]


def add_objective(context: Context, name: str, criterion: str) -> Outcome:
    if not context.world.has_scoreboard:
        raise BadSyntax
    if name in context.world.objectives:
        raise Failure("An objective already exists by that name")
    context.world.objectives[name] = Objective(criterion)
    return Outcome(f"Created new objective [{name}]")


def enable(context: Context, holder: str, name: str) -> Outcome:
    objective = _objective(context, name)
    if objective.criterion != "trigger":
        raise Failure("Enable only works on trigger-objectives")
    locked = [each for each in _holders(context, holder) if each not in objective.enabled]
    if not locked:
        raise Failure("Nothing changed. That trigger is already enabled")
    for each in locked:
        objective.enabled.add(each)
        objective.scores.setdefault(each, 0)
    return Outcome(f"Enabled trigger [{name}] for {len(locked)} entities")


def get(context: Context, holder: str, name: str) -> Outcome:
    scores, [holder] = _objective(context, name).scores, _holders(context, holder)
    shown = context.world.shown(holder)
    if holder not in scores:
        raise Failure(f"Can't get value of {name} for {shown}; none is set")
    return Outcome(f"{shown} has {scores[holder]} [{name}]", scores[holder])


def change(context: Context, verb: str, holder: str, name: str, amount: str) -> Outcome:
    if not -(2**31) <= int(amount) < 2**31 or (verb != "set" and int(amount) < 0):
        raise BadSyntax
    scores, [holder] = _objective(context, name).scores, _holders(context, holder)
    score = int(amount) if verb == "set" else scores.get(holder, 0) + int(amount) * (1 if verb == "add" else -1)
    scores[holder] = (score + 2**31) % 2**32 - 2**31  # int32 wraps
    return Outcome(f"Changed [{name}] for {context.world.shown(holder)} (now {scores[holder]})", scores[holder])


def reset(context: Context, holder: str, name: str) -> Outcome:
    _objective(context, name).scores.pop(holder, None)
    return Outcome(f"Reset [{name}] for {holder}")


def matches(context: Context, holder: str, name: str, low: str, high: str) -> bool:
    [holder] = _holders(context, holder)
    score = _objective(context, name).scores.get(holder)
    return score is not None and int(low or score) <= score <= int(high or score)
