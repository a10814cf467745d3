"""A finished round, retold from its record."""

from collections.abc import Iterator
from datetime import datetime, tzinfo
from itertools import groupby

from companion.casino.model.facts import records as facts
from companion.casino.model.messages import Cards, Keyword, Message, Series, Signed, message
from companion.casino.model.record import Entry, card_of, old_card_of
from companion.chat.delivery import Delivery
from companion.chat.narrate.audience import Audience, Narrator, as_it_is
from companion.chat.narrate.parts import result


def retelling(fact: facts.RoundRetold) -> Iterator[Message]:
    record, dealer = fact.record, fact.record["dealer"]
    ended = datetime.fromisoformat(record["time"]).astimezone(fact.zone)
    day, time = f"{ended:%Y-%m-%d}", _clock(record["time"], fact.zone)
    yield message("record.title", round=record["round"], table=record["table"], day=day, time=time, zone=ended.tzname())
    if "tournament" in record:
        yield message("tournament.record", number=record["tournament"])
    elif record.get("practice"):
        yield message("record.practice")
    if record.get("partial"):
        yield message("record.partial" if fact.moves else "record.no_moves")
    for _, run in groupby(enumerate(fact.moves), key=_line_of):
        yield _line([each for _, each in run], fact.zone)
    if dealer["cards"]:
        shown = message("hand.hard", cards=Cards(tuple(dealer["cards"])), total=dealer["total"])
        yield message("round.dealer", dealer=dealer["name"], hand=shown)
    for hand, outcome in zip(record["hands"], fact.results, strict=True):
        held = message("record.holding", cards=Cards(tuple(hand["cards"]))) if hand["cards"] else ""
        yield message("record.result", player=hand["player"], hand=held, stake=hand["stake"], result=result(outcome))
    if void := record.get("void"):
        yield message("record.voided", by=void["by"], reason=void["reason"])
    for each in fact.proven:
        yield message("record.proven", player=each.name, amount=each.amount)
    for each in fact.refunds:
        yield message("record.refund", by=each.by, player=each.name, amount=each.amount, reason=each.reason)


def _clock(time: str, zone: tzinfo) -> str:
    return f"{datetime.fromisoformat(time).astimezone(zone):%H:%M:%S}"


def _line_of(numbered: tuple[int, Entry | facts.Glimpse]) -> object:
    """Cards that come to one hand in a row share a line."""
    number, entry = numbered
    if isinstance(entry, facts.Glimpse) or entry["kind"] != "card":
        return number
    return entry.get("uuid"), entry.get("hand")


def _line(run: list[Entry | facts.Glimpse], zone: tzinfo) -> Message:
    first = run[0]
    if isinstance(first, facts.Glimpse):
        what = message("record.glimpse", player=first.player, sign=message(f"sign.{first.sign}"))
        return message("record.line", time=_clock(first.time, zone), what=what, how="")
    player: object = first["player"]
    if "hand" in first:
        player = message("hand.numbered", player=player, number=first["hand"])
    if first["kind"] == "card":
        cards = Cards(tuple(card_of(each) for each in run if isinstance(each, dict)))
        what = message("record.cards", player=player, cards=cards)
        return message("record.line", time=_clock(first["time"], zone), what=what, how="")
    how = message(f"how.{first['how']}")
    return message("record.line", time=_clock(first["time"], zone), what=_what(first, player), how=how)


def _what(entry: Entry, player: object) -> Message:
    match entry["kind"]:
        case "move":
            return message(f"did.{entry['move']}", player=player, amount=entry.get("amount", 0))
        case "check":
            verdict = message("check.success" if entry["success"] else "check.failure")
            fields = {"purpose": Keyword(entry["for"]), "total": entry["total"], "dc": entry["dc"]}
            return message("record.check", player=player, verdict=verdict, **fields)
        case "cheat":
            key = "record.cheat" if entry["success"] else "record.caught"
            return message(key, player=player, doing=message(f"method.{entry['method']}"), effect=_effect(entry))
        case "roll":
            return _roll(player, entry["dice"], entry["rolled"], entry["total"])
        case "cancel":
            return message("record.cancel", player=player, amount=entry["amount"])
        case _:
            return message("record.bet", player=player, amount=entry["amount"])


def _effect(cheat: Entry) -> Message | str:
    if "old_card" in cheat:
        return message("record.switched", old=Cards((old_card_of(cheat),)), new=Cards((card_of(cheat),)))
    return message("record.moved", amount=Signed(cheat["amount"])) if "amount" in cheat else ""


def _roll(player: object, dice: str, rolled: list[int], total: int) -> Message:
    key = "dice.one" if rolled == [total] else "dice.several"
    return message(key, player=player, dice=Keyword(dice), rolled=Series(rolled), total=total)


def _round_retold(fact: facts.RoundRetold, audience: Audience) -> Iterator[Delivery]:
    yield from map(audience.all, retelling(fact))


def _winnings_returned(fact: facts.WinningsReturned, audience: Audience) -> Iterator[Delivery]:
    yield audience.all(Message("record.returned_owing" if fact.owed else "record.returned", vars(fact)))


def _dice_rolled(fact: facts.DiceRolled, audience: Audience) -> Iterator[Delivery]:
    yield audience.all(_roll(fact.player, fact.dice, [*fact.rolled], fact.total))


NARRATORS: dict[type, Narrator] = {
    facts.RoundRetold: _round_retold,
    facts.LossRefunded: as_it_is("record.refunded"),
    facts.WinningsReturned: _winnings_returned,
    facts.DiceRolled: _dice_rolled,
}
