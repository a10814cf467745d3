"""The parts of a run. Each takes the `Run`, and returns a few words on what it saw."""

import json
from collections import Counter

from tests.real import felt, rounds
from tests.real.outcomes import Failure, Skip, expect
from tests.real.traces import MONEY, TAG

PREFIX, ITEM = "!bj", "minecraft:emerald"
POCKET, BOUGHT, CASHED = 50, 30, 12


def contract(run):
    done = run.daemon.cli("doctor", "--contract", run.clients[0].name, "--json", codes=(0, 1))
    try:
        cases = json.loads(done.stdout)["cases"]
    except ValueError:
        raise Failure(f"`doctor --contract` printed no cases:\n{done.stdout}{done.stderr}") from None
    counts = Counter(case["result"] for case in cases)
    summary = f"{counts['pass']} cases passed, {counts['fail']} failed, {counts['skip']} skipped"
    if done.returncode or counts["fail"] or not counts["pass"]:
        failed = (json.dumps(case, ensure_ascii=False) for case in cases if case["result"] == "fail")
        raise Failure("\n".join([summary, *failed]))
    return summary


def chat(run):
    return _play_in_chat(run, "typed", rounds.typing(PREFIX))


def buttons(run):
    _needs_scoreboard(run)
    return _play_in_chat(run, "clicked", rounds.BY_BUTTON)


def table(run):
    if run.server.release < (1, 20):
        raise Skip("built tables need 1.20")
    if not run.console.has_scoreboard:
        raise Skip("this server has no `data` command, as Folia has none")
    if run.server.echoes_to_ops:
        raise Skip("built tables need broadcast-rcon-to-ops=false in server.properties")
    client = run.clients[0]
    run.traces.before_building()
    client.type(f"{PREFIX} build built")
    felt.press(client, "Sit")
    client.until(lambda: client.name in felt.texts(client), "their name on a seat")
    records = rounds.play([client], rounds.BY_BOX, run.daemon.cli)
    dealt = sorted([*records[-1]["dealer"]["cards"], *records[-1]["hands"][0]["cards"]])
    client.until(lambda: felt.cards(client) == dealt, f"the cards {dealt} on the table")
    since = len(client.messages)
    felt.press(client, "Leave")
    client.hear("You leave built", since)
    entities = run.console.entities(TAG)
    client.ask(f"{PREFIX} unbuild built", "is taken away")
    client.until(lambda: not run.console.entities(TAG), "the table to go")
    return f"{_rounds(records)} by clicks alone, on {entities} entities"


def items(run):
    if not run.console.has_scoreboard:
        raise Skip("this server cannot count items, as Folia cannot")
    if run.server.destroys_overflow:
        raise Skip("an item cashier is unsafe with disable-give-dropping in purpur.yml")
    name = run.clients[-1].name
    run.traces.before_giving(name, ITEM)
    before = run.console.held(name, ITEM)
    run.console.send(f"give {name} {ITEM} {POCKET}")
    return _trade(run, lambda: run.console.held(name, ITEM) - before, currency="item", item=ITEM)


def scores(run):
    _needs_scoreboard(run)
    name = run.clients[-1].name
    run.console.send(f"scoreboard objectives add {MONEY} dummy")
    run.console.send(f"scoreboard players set {name} {MONEY} {POCKET}")
    return _trade(run, lambda: run.console.score(name, MONEY), currency="scoreboard", objective=MONEY)


def audit(run):
    expect("the daemon's exit code", run.daemon.stop(), 0)
    if "Traceback" in run.daemon.logged():
        raise Failure("the daemon logged a traceback")
    run.daemon.cli("audit")
    return "the daemon stopped cleanly, and its books balance"


OPTIONAL = {part.__name__: part for part in (contract, chat, buttons, table, items, scores)}


def _needs_scoreboard(run):
    if not run.console.has_scoreboard:
        raise Skip("this server has no scoreboard, as Folia has none")


def _play_in_chat(run, name, way):
    for client in run.clients:
        client.ask(f"{PREFIX} join {name}", f"You sit at {name}")
    records = rounds.play(run.clients, way, run.daemon.cli)
    for client in run.clients:
        client.ask(f"{PREFIX} leave", f"You leave {name}")
    return f"{_rounds(records)} of {len(run.clients)} players"


def _rounds(records):
    return "1 round" if len(records) == 1 else f"{len(records)} rounds"


def _trade(run, money, **cashier):
    """Buys chips and cashes some out, and counts both sides after each."""
    staff, client = run.clients[0], run.clients[-1]
    expect("the money handed out", money(), POCKET)
    run.daemon.configure(**cashier)
    staff.ask(f"{PREFIX} reload", "The config is reloaded")
    client.ask(f"{PREFIX} balance", "You have")  # which opens their account, if no round has
    chips, pocket = rounds.chips(run.daemon.cli, client.name), POCKET
    for verb, receipt, gain in (("buy", "You buy", BOUGHT), ("cashout", "You cash out", -CASHED)):
        client.ask(f"{PREFIX} {verb} {abs(gain)}", f"{receipt} {abs(gain)} chips")
        chips, pocket = chips + gain, pocket - gain
        expect(f"money and chips after `{verb}`", (money(), rounds.chips(run.daemon.cli, client.name)), (pocket, chips))
    return f"bought {BOUGHT} chips and cashed out {CASHED}, which left {pocket} of {POCKET}"
