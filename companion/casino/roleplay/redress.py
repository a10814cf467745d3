"""A cheat that is proven later gives back what it won."""

from companion.casino.bank import limits
from companion.casino.bank.credit import collect
from companion.casino.model.books import OWN_HOUSE, bank, wallet
from companion.casino.model.facts.records import WinningsReturned
from companion.casino.model.record import Entry, Record, gain, timestamp
from companion.casino.model.state import Corrections, Redress
from companion.casino.model.step import Step
from companion.casino.roleplay import stage
from companion.roleplay.suspicion import Evidence


def after_proof(step: Step, cheat: str, piece: Evidence) -> None:
    """If its round is not over, `after_round` comes back to it."""
    record = step.past.round(piece.round)
    if record and (entry := next((each for each in _cheats(record) if _left(each, piece, record)), None)):
        _give_back(step, record, entry, cheat)


def after_round(step: Step, record: Record) -> None:
    for entry in _cheats(record):
        for cheat in (entry["uuid"], *entry.get("partners", ())):
            for piece in stage.character(step, cheat).evidence:
                if _left(entry, piece, record):
                    piece.round = record["round"]  # before the deal, it had no number
                    if piece.proven:
                        _give_back(step, record, entry, cheat)


def _cheats(record: Record) -> list[Entry]:
    return [each for each in record.get("moves", ()) if each["kind"] == "cheat" and each["success"]]


def _left(entry: Entry, piece: Evidence, record: Record) -> bool:
    """Whether this cheat left that evidence."""
    return (piece.table, piece.method, timestamp(piece.time)) == (record["table"], entry["method"], entry["time"])


def _won(record: Record, entry: Entry, cheat: str) -> int:
    """Nobody can say how a hand would have gone honestly, so a cheat at the cards won all that the round paid."""
    if moved := entry.get("amount"):
        hand = [each for each in record["hands"] if each["uuid"] == cheat][entry.get("hand", 1) - 1]
        return hand["net"] * moved // hand["stake"]
    return max(0, gain(record, entry.get("favourite", cheat)))


def _given_back(record: Record, sequel: Corrections, winner: str) -> int:
    """Of one player's winnings, by them or by anyone who stacked the deck for them."""
    favourites = {each["uuid"]: each["favourite"] for each in _cheats(record) if "favourite" in each}
    return sum(each.amount for cheat, each in sequel.proven.items() if favourites.get(cheat, cheat) == winner)


def _give_back(step: Step, record: Record, entry: Entry, cheat: str) -> None:
    number, banker = record["round"], record["banker"]["id"]
    house = banker if record["banker"]["kind"] == "house" else OWN_HOUSE  # staff refund a player who banked
    sequel = step.state.sequels.setdefault(str(number), Corrections())
    if cheat in sequel.proven:
        return
    due = _won(record, entry, cheat) - _given_back(record, sequel, entry.get("favourite", cheat))
    amount = 0 if cheat == banker or step.state.casino.was_reset_after(number) else max(0, due)
    sequel.proven[cheat] = Redress(step.state.players[cheat].name, amount)
    if not amount:
        return
    to_player = record["banker"]["kind"] == "player" and banker not in sequel.refunds  # or they would have it twice
    owed = collect(step, cheat, wallet(banker) if to_player else bank(house), amount, number)
    limits.recount(step, record, cheat, -amount)
    if to_player:
        limits.recount(step, record, banker, amount)
    told = [cheat, banker if to_player else step.state.houses[house].owner, step.actor.id]
    step.journal.show(filter(None, told), WinningsReturned(step.state.person(cheat), number, amount, owed))
    limits.watch_bank(step, house)
