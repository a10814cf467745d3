"""Cases about the cashier. They move a score of their own, and an item that is nobody's money."""

import secrets

from companion.casino.model.state import Crossing, MoneyMoved, Slot, Transfer
from companion.config.casino import CashierSettings
from companion.doctor.contract.trial import NOBODY, Case, Skip, Trial, expect
from companion.minecraft.commands import money
from companion.minecraft.commands.money import counts, items, markers, plugin
from companion.minecraft.commands.queries import NOBODY as NO_UUID
from companion.minecraft.commands.queries import Errand, test
from companion.minecraft.names import target

SCORES = CashierSettings(currency="scoreboard", objective="bj_contract")
BOOKS = CashierSettings(currency="item", item="minecraft:knowledge_book", stack_size=1)  # only commands give one


def _transfer(name: str, terms: CashierSettings, amount: int, *, buying: bool) -> Transfer:
    return Transfer(0, f"#t{secrets.token_hex(12)}", NO_UUID, name, buying, amount, amount, terms, 0)


def _move(trial: Trial, transfer: Transfer, slot: Slot | None = None) -> Errand[MoneyMoved]:
    moved = yield from money.move(transfer, trial.server.namespace, trial.server.files, trial.server.release, slot)
    return moved or MoneyMoved(None)


def _markers(trial: Trial) -> Errand[None]:
    trial.needs("scoreboard")
    trial.undo.append(f"scoreboard objectives remove {markers.OBJECTIVE}")
    marker = f"#t{secrets.token_hex(12)}"
    expect((yield from markers.set_up()), "An objective can be made.")
    expect((yield from markers.seal(marker)) == 0, "A marker can be set and read.")
    expect((yield from test(f"score {marker} {markers.OBJECTIVE} matches 0..")), "It can be tested.")
    yield from markers.clear(marker)
    expect((yield markers.unless(marker, markers.UNSET)).startswith("Test passed"), "An unset score matches nothing.")
    expect((yield from markers.read(marker)) == markers.UNSET, "One that is cleared is said not to be set.")


def _scores(trial: Trial) -> Errand[None]:
    trial.needs("scoreboard")
    trial.undo.append(f"scoreboard objectives remove {SCORES.objective}")
    yield f"scoreboard objectives add {SCORES.objective} dummy"
    payout = _transfer(NOBODY, SCORES, 5, buying=False)
    for _ in range(2):
        expect((yield from _move(trial, payout)).money == 5, "A score can be paid.")
    too_much = yield from _move(trial, _transfer(NOBODY, SCORES, 6, buying=True))
    expect(too_much.money == 0, "A payment that is sent twice counts once, and no score is overdrawn.")
    expect((yield from _move(trial, _transfer(NOBODY, SCORES, 5, buying=True))).money == 5, "A score can be taken.")


def _count(trial: Trial) -> Errand[None]:
    trial.needs("scoreboard")
    yield f"scoreboard objectives add {SCORES.objective} dummy"
    trial.undo += [f"scoreboard objectives remove {each}" for each in (SCORES.objective, markers.OBJECTIVE)]
    first, second, third = (_transfer(NOBODY, SCORES, 5, buying=each) for each in (False, False, True))
    expect((yield from _move(trial, first, Slot(1, None))).money == 5, "A transfer takes a place in the count.")
    agreed = yield from counts.compare(1, lambda _: Crossing(first.tag, witnessed=True), under_way=False)
    expect(agreed is True, "Its place can be read back.")
    moved = yield from _move(trial, second, Slot(2, first.tag + 1))
    expect(moved.money == 0, "Nothing moves unless the place before is the one expected.")
    expect((yield from _move(trial, third, Slot(3, second.tag))).money == 5, "If it is, the money moves.")


def _items(trial: Trial) -> Errand[None]:
    name, server = trial.player[1], trial.server
    if server.files.destroys_overflow():
        raise Skip("Purpur is set to destroy what does not fit, so no item is moved here.")
    clear = f"{server.namespace.first}clear {target(name)} {BOOKS.item}"
    expect((yield from items.is_online(name)), "A player is found by name.")
    for more in ("", ",gamemode=creative"):
        expect((yield f"execute unless entity @a[name={NOBODY}{more}]").startswith("Test passed"), "A stranger is not.")
    free = yield from items.free_slots(name, 1)
    expect(free is not None, "An inventory's empty slots can be counted.")
    if trial.is_folia:  # where nothing shows whose book is whose, so none is given
        counted = yield f"{clear} 0"
        expect(counted.startswith(("Found", "No items")), "`clear` counts, if only players.")
        refused = yield f"{server.namespace.first}give {NOBODY} {BOOKS.item} 1"
        expect(trial.hides_failures or refused.startswith("No player"), "`give` is understood.")
        return
    if not free or (yield f"{clear} 0").startswith("Found"):
        raise Skip("PLAYER needs an empty slot, and no knowledge book.")
    trial.undo.append(f"{clear} 1")
    after = None
    for serial, buying, in_count in [(11, False, True), (12, True, True), (13, False, True), (14, True, False)]:
        transfer = _transfer(name, BOOKS, 1, buying=buying)
        moved = yield from _move(trial, transfer, Slot(serial, after) if in_count else None)
        if moved.why == "creative":
            raise Skip("PLAYER must not be in creative mode.")
        expect(moved.money == 1, "An item can be counted and taken." if buying else "An item can be given.")
        after = transfer.tag


def _balance(trial: Trial) -> Errand[None]:
    terms = trial.server.config.cashier
    if terms is None or terms.currency != "command":
        raise Skip("The cashier uses no plugin.")
    uuid, name = trial.player
    balance = yield from plugin.balance(Transfer(0, "", uuid, name, True, 0, 0, terms, 0))
    expect(balance is not None, "The plugin answers at once, with a balance that can be read.")


CASES = [
    Case("A transfer's marker", "ScoreboardCommand", _markers),
    Case("Money as a score", "ExecuteCommand.storeValue, ScoreboardCommand", _scores),
    Case("The count of transfers", "ExecuteCommand.checkScore", _count),
    Case("Money as items", "GiveCommand, ClearInventoryCommands", _items),
    Case("Money in a plugin", "EssentialsX's Commandbalance", _balance),
]
