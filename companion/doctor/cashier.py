"""Checks of the cashier, and `doctor --cashier`, which tries it on the real server."""

import secrets
import time
from collections.abc import Iterator

from companion.casino.model.books import FREE_CHIPS
from companion.casino.model.messages import message
from companion.casino.model.state import MoneyMoved, Transfer
from companion.config.casino import CashierSettings
from companion.config.settings import Config
from companion.doctor.examination import Examination
from companion.doctor.findings import Finding, fail, ok, warn
from companion.minecraft.commands import money
from companion.minecraft.commands.money import markers
from companion.minecraft.log.lines import without_colour
from companion.problem import Problem
from companion.storage.data_directory import reading


def refuse_player_edge(config: Config) -> None:
    if config.cashier is None or config.cashier.allow_player_edge:
        return
    from companion.odds.solver import house_edge_percent

    for rules, names in config.house_tables().items():
        if (edge := house_edge_percent(rules)) < 0:
            raise Problem(
                f"tables.{names[0]}.rules: players have an edge of {-edge:.2f}%, which the cashier would turn into "
                "real money. Change the rules (see `companion odds`), or set cashier.allow_player_edge: true."
            )


def safety(site: Examination) -> Iterator[Finding]:
    if site.config.cashier is None:
        return
    with reading(site.config.data_directory) as ledger:
        casino, held = ledger.peek("casino", ""), ledger.balances("pending")
        given = -sum(map(ledger.balance, FREE_CHIPS)) - (casino.free_chips_gone if casino else 0)
    if not any(map(site.config.has_cashier_on, site.config.server_directories())):
        yield fail("On a network, the cashier works only where it is told to.", "List those under cashier.servers.")
    if given and not site.config.cashier.allow_free_chips:
        yield warn(
            f"{given:,} free starting chips are about, so players can cash out only what they paid in.",
            "Take them back in game, or let them become money with cashier.allow_free_chips: true.",
        )
    if held:
        yield warn(f"Transfers that are not finished hold {sum(held.values()):,} chips.", "See `pending` in game.")
    refuse_player_edge(site.config)


def try_it(site: Examination, name: str) -> Iterator[Finding]:
    """No chips move. The player ends with the money that they began with, unless a step fails."""
    terms = site.config.cashier
    if terms is None:
        raise Problem("There is no cashier in the config to try.")
    if (player := site.find_online(name)) is None:
        yield fail(f"{name} is not online, so the cashier was not tried.", "Name someone who is in the game.")
        return
    order = [True, False]
    for buying in order:
        exchange: list[Finding] = []
        moved = _one_unit(site, terms, *player, buying, exchange)
        yield from exchange
        if moved and moved.why == "too_little" and len(order) == 2 and buying:
            order.append(True)  # they have none, so give first and take it back
        elif moved and moved.money == 1:
            yield ok(f"{'Took 1 from' if buying else 'Gave 1 to'} {player[1]}.")
        else:
            kind, why = (
                ("failed", moved.why)
                if moved and moved.money == 0
                else ("unknown", moved.why if moved else "unreadable")
            )
            reason = site.server.plain(message(f"cashier.{kind}_{why}"))
            yield fail(
                f"Could not {'take 1 from' if buying else 'give 1 to'} {player[1]}: {reason}",
                "Use an economy plugin instead, as with `preset: essentialsx`."
                if why == "miscounts"
                else "Compare the replies above with the cashier's settings, and check their balance by hand.",
            )
            return


def _one_unit(
    site: Examination, terms: CashierSettings, uuid: str, name: str, buying: bool, exchange: list[Finding]
) -> MoneyMoved | None:
    def report(command: str, reply: str) -> None:
        exchange.append(ok(f"Sent {command!r}; the reply was {without_colour(reply).strip()[:300]!r}."))

    transfer = Transfer(0, f"#t{secrets.token_hex(12)}", uuid, name, buying, 0, 1, terms, time.time())
    moved = site.ask(money.move(transfer, site.server.namespace, site.files, site.server.release), report)
    site.ask(markers.clear(transfer.marker))
    return moved
