"""The roleplay layer: checks, plots, being caught, and quick play."""

from collections.abc import Iterator

from companion.casino.model.facts import scenes as facts
from companion.casino.model.messages import Cards, Keyword, Marked, Message, Quoted, Signed, button, message
from companion.chat.delivery import Delivery
from companion.chat.narrate.audience import Audience, Narrator, as_it_is
from companion.chat.narrate.parts import counted


def _check_rolled(fact: facts.CheckRolled, audience: Audience) -> Iterator[Delivery]:
    roll = fact.roll
    fields = {
        "player": fact.player,
        "skill": [message(f"skill.{skill}") for skill in fact.skills],
        "dice": message("check.one_die" if len(roll.dice) == 1 else "check.two_dice", die=roll.die, dice=[*roll.dice]),
        "modifier": Signed(fact.modifier),
        "total": roll.total,
        "dc": fact.dc,
        "verdict": message("check.success" if fact.success else "check.failure"),
    }
    yield audience.all(Message("check.rolled", fields))
    if fact.gm:
        yield audience.one(fact.gm, message("check.for_gm", purpose=Keyword(fact.purpose), **fields))


def _plot_offered(fact: facts.PlotOffered, audience: Audience) -> Iterator[Delivery]:
    accept = button(f"accept {fact.player.name}", "offer", "accept")
    yield audience.all(message(f"cheat.offer_{fact.method}", player=fact.player, button=accept))


def _card_switched(fact: facts.CardSwitched, audience: Audience) -> Iterator[Delivery]:
    yield audience.all(message("cheat.switched", card=Cards((fact.old,)), hand=counted(fact.hand)))


def _distraction_tried(fact: facts.DistractionTried, audience: Audience) -> Iterator[Delivery]:
    yield audience.all(Message("cheat.distracted" if fact.worked else "cheat.undistracted", vars(fact)))


def _caught(fact: facts.Caught, audience: Audience) -> Iterator[Delivery]:
    doing = message(f"method.{fact.method}")
    yield audience.all(message("cheat.caught", player=fact.player, dealer=fact.dealer, doing=doing))


def _cheat_proven(fact: facts.CheatProven, audience: Audience) -> Iterator[Delivery]:
    yield audience.present(message("cheat.proven", player=fact.player, doing=message(f"method.{fact.method}")))


def _rival_rolled(fact: facts.RivalRolled, audience: Audience) -> Iterator[Delivery]:
    roll, skill = fact.roll, message(f"skill.{fact.skill}")
    fields = {"player": fact.player, "dice": roll.die, "modifier": Signed(roll.modifier), "total": roll.total}
    yield audience.all(message("check.rival", skill=skill, **fields))


def _spoke_as_dealer(fact: facts.SpokeAsDealer, audience: Audience) -> Iterator[Delivery]:
    by = message("scene.spoken_by", player=fact.gm.name)
    yield audience.all(message("scene.spoken", dealer=Marked(fact.dealer, by), words=Marked(Quoted(fact.words), by)))


def _quick_prompted(fact: facts.QuickPrompted, audience: Audience) -> Iterator[Delivery]:
    key, answers = ("quick.level", ("draw", "press")) if fact.level else ("quick.pressure", ("wisdom", "charisma"))
    yield audience.all(message(key, buttons=[button(each) for each in answers], amount=fact.amount))


def _quick_settled(fact: facts.QuickSettled, audience: Audience) -> Iterator[Delivery]:
    player, net = fact.player, Signed(fact.net)
    yield audience.one(player.id, message("quick.settled", net=net, chips=fact.chips))._replace(told=fact.round)
    yield audience.all(message("quick.overheard", player=player, net=net), but=[player.id])


NARRATORS: dict[type, Narrator] = {
    facts.CheckRolled: _check_rolled,
    facts.PlotOffered: _plot_offered,
    facts.CardSwitched: _card_switched,
    facts.DistractionTried: _distraction_tried,
    facts.Caught: _caught,
    facts.CheatProven: _cheat_proven,
    facts.RivalRolled: _rival_rolled,
    facts.ContestWon: as_it_is("check.contest_won"),
    facts.SpokeAsDealer: _spoke_as_dealer,
    facts.HandForfeited: as_it_is("cheat.hand_forfeit"),
    facts.Fined: as_it_is("cheat.fined"),
    facts.DealerRelieved: as_it_is("response.dealer_changed"),
    facts.GmAppointed: as_it_is("scene.gm"),
    facts.GmDismissed: as_it_is("scene.no_gm"),
    facts.QuickPrompted: _quick_prompted,
    facts.QuickSettled: _quick_settled,
}
