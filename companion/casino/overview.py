"""The casino as staff read it: `companion status`, and the summary in state.yaml."""

from typing import Any

from companion.casino.bank.limits import is_open
from companion.casino.model.books import bank, outside, players_worth
from companion.casino.model.messages import Refusal
from companion.casino.model.record import ranks
from companion.casino.model.state import Stage, Table
from companion.casino.model.step import Step
from companion.casino.model.view import RoundView
from companion.casino.people.players import by_name
from companion.casino.table import view
from companion.casino.tournament import entries, standings

Summary = dict[str, Any]


def status(step: Step) -> dict[str, Any]:
    accounts, players = [], {}
    debts = players_worth(step.books.of_kind("debt"))
    for uuid, name, holds_name, chips in step.past.roll_call():
        accounts.append({"name": name, "uuid": uuid, "chips": chips, "debt": -debts[uuid]})
        # A name can pass to another account. Its present holder gets it, and nobody's chips drop out of the sum.
        players[name if holds_name else f"{name} ({uuid})"] = chips
    pending = [
        {"id": each.number, "player": each.name, "kind": "buy" if each.buying else "cashout", "chips": each.chips}
        | {
            "money": each.money,
            "held": step.books[each.held],
            "why": each.why or "in progress",
            "server": each.server or None,
        }
        for each in step.state.transfers.all()
        if each.stage in (Stage.OPEN, Stage.PENDING)
    ]
    tables = {
        name: {
            **table_summary(step, table),
            "seats": [step.state.person(seat.player).name for seat in table.seats],
            "bets": {step.state.person(seat.player).name: seat.bet for seat in table.bets},
            "min_bet": table.latest.min_bet,
            "max_bet": table.latest.max_bet,
            "open": is_open(step, table),
            "house": table.house,
            "server": table.server or None,
            "round": _face_up(view.of_round(step, table, table.round)) if table.round else None,
        }
        for name in step.state.table_names()
        if (table := step.state.tables.get(name))
    }
    return {
        "house": step.books.worth(bank()),
        "players": players,
        "accounts": accounts,
        "tables": tables,
        "houses": banks_summary(step)["houses"],
        "pending": pending,
        "tournaments": [standings.summary(step, each) for each in entries.live(step)],
    }


def banks_summary(step: Step) -> Summary:
    houses = {
        house.name: {"owner": step.state.person(house.owner).name, "bank": step.books.worth(bank(house.name))}
        for house in step.state.houses.all()
        if house.owner
    }
    return {"house_bank": step.books.worth(bank()), "houses": houses}


def table_summary(step: Step, table: Table) -> Summary:
    present = [each for each in table.dealing.rotation if table.seat(each) or not table.stakes.players_bank]
    dealer = table.dealing.banker or (present[0] if table.stakes.players_bank and present else None)
    house_dealer = None if table.stakes.players_bank else step.state.dealer(table).name
    return {
        "dealer": step.state.person(dealer).name if dealer else house_dealer,
        "rotation": [step.state.person(each).name for each in present],
    }


def book_bank_edit(step: Step, house: str, difference: int) -> None:
    if -difference > step.books[bank(house)]:
        raise Refusal("refused.bank_short", most=step.books[bank(house)])
    step.books.post(outside("state.yaml"), bank(house), difference, "state.yaml edited")


def reorder(step: Step, table: Table, names: list[str]) -> list[str]:
    """Put these names at the front of the rotation. Returns those that have no place in it."""
    found = {name: by_name(step, name) for name in names}
    # Only someone who sat down can be made to bank a round with their own chips.
    first = list(dict.fromkeys(player for player in found.values() if player and player in table.dealing.rotation))
    table.dealing.rotation = first + [each for each in table.dealing.rotation if each not in first]
    return [name for name, player in found.items() if player not in first]


def _face_up(round_: RoundView) -> Summary:
    return {
        "round": round_.number,
        "phase": round_.phase.value,
        "dealer": {"name": round_.dealer.person.name, "cards": ranks(round_.dealer.counted.cards)},
        "hands": [
            {
                "player": hand.player.name,
                "cards": ranks(hand.counted.cards),
                "total": hand.counted.total,
                "stake": hand.stake,
            }
            for hand in round_.hands
        ],
        "turn": round_.on_turn.player.name if round_.on_turn else None,
    }
