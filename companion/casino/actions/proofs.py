"""What players do at a fair table: give a word, and ask for the proof."""

import re

from companion.casino.bank.roles import is_staff
from companion.casino.model.facts.proofs import Seeded
from companion.casino.model.messages import Proof, Refusal
from companion.casino.model.record import Record, players_of
from companion.casino.model.state import Player
from companion.casino.model.step import Step
from companion.casino.table import fairness, seating

MAX_WORD = 24
ROUNDS_SEARCHED = 10


def seed(step: Step, player: Player, word: str) -> None:
    table = seating.seated_at(step, player)
    if table.book is None:
        raise Refusal("fair.not_here")
    if not re.fullmatch(f"[A-Za-z0-9]{{1,{MAX_WORD}}}", word):
        raise Refusal("fair.not_a_word", most=MAX_WORD)
    if table.round:
        raise Refusal("fair.between_rounds")
    if player.id in table.book.words:
        raise Refusal("fair.one_word")
    table.book.words[player.id] = word
    step.journal.announce(table, Seeded(step.state.person(player.id), word))


def proof(step: Step, player: Player, number: int | None = None) -> None:
    """Proofs are read from the records, so a round in play has none to give."""
    records = [_round(step, player, number)] if number else step.past.last_rounds(player.id, ROUNDS_SEARCHED)
    if proved := [each for each in records if "proof" in each]:
        record = max(proved, key=lambda each: each["round"])
        step.journal.tell(player.id, "fair.proof", round=str(record["round"]), proof=Proof(record["proof"]))
    elif number:
        raise Refusal("fair.unproved", round=str(number))
    else:
        step.journal.tell(player.id, "fair.no_rounds")
    if not number and (table := seating.own_table(step, player)):
        fairness.show_book(step, table, player.id)


def _round(step: Step, player: Player, number: int) -> Record:
    record, table = step.past.round(number), seating.own_table(step, player)
    if record is None:
        raise Refusal("fair.not_finished", round=str(number))
    took_part = player.id in (*players_of(record), record["dealer"].get("uuid"))
    if not (took_part or (table and table.name == record["table"]) or is_staff(step, player.id)):
        raise Refusal("fair.not_yours", round=str(number))
    return record
