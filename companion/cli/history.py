"""`companion history`."""

import json

from companion.casino.records import net_of
from companion.casino.step import Record
from companion.config import Config
from companion.storage.data_directory import reading

_FACES = {1: "A", 11: "J", 12: "Q", 13: "K"}


def faces(cards: list[int]) -> str:
    return " ".join(_FACES.get(card, str(card)) for card in cards)


def _as_text(record: Record) -> str:
    dealer = record["dealer"]
    lines = [
        f"Round {record['round']}, {record['time']}, {record['table']}: "
        f"{dealer['name']} had {faces(dealer['cards'])} = {dealer['total']}"
    ]
    lines += [
        f"  {hand['player']}: {faces(hand['cards'])} = {hand['total']}, "
        f"staked {hand['stake']:,}, {hand['outcome']}, {net_of(hand):+,}"
        for hand in record["hands"]
    ]
    return "\n".join(lines)


def show_history(config: Config, as_json: bool) -> None:
    record = None
    with reading(config.data_directory) as ledger:
        for record in ledger.rounds():
            print(json.dumps(record) if as_json else _as_text(record))
    if record is None and not as_json:
        print("No rounds.")
