"""Comings and goings, and how a table is run."""

from collections.abc import Iterator

from companion.casino.model.facts import tables as facts
from companion.casino.model.messages import Keyword, Message, Percent, Quoted, Series, message
from companion.chat.delivery import Delivery
from companion.chat.narrate.audience import Audience, Narrator, as_it_is
from companion.chat.rulebook import rules_of, surprises, terms_of


def _welcomed(fact: facts.Welcomed, audience: Audience) -> Iterator[Delivery]:
    name, settings = fact.table.name, fact.table.settings
    yield audience.all(message("seat.taken", table=name, chips=fact.chips, min=settings.min_bet, max=settings.max_bet))
    if fact.shows_terms:
        yield from map(audience.all, terms_of(fact.table))
    elif fact.new_here:
        if odd := surprises(settings.rules):
            yield audience.all(message("seat.surprises", surprises=odd))
        yield audience.all(message("seat.how_to_play"))


def _unseated(fact: facts.Unseated, audience: Audience) -> Iterator[Delivery]:
    yield audience.all(message(f"seat.{fact.why}", table=fact.table))


def _rules_shown(fact: facts.RulesShown, audience: Audience) -> Iterator[Delivery]:
    yield from map(audience.all, terms_of(fact.table) if fact.as_terms else rules_of(fact.table))


def _terms_changed(fact: facts.TermsChanged, audience: Audience) -> Iterator[Delivery]:
    settings = fact.table.settings
    yield audience.all(message("terms.changed", player=fact.by, table=fact.table.name))
    yield from map(audience.all, terms_of(fact.table))
    if settings.roleplay:
        yield audience.all(message("scene.parts", parts=Series([*map(Keyword, settings.roleplay)])))


def _titled(fact: facts.Titled, audience: Audience) -> Iterator[Delivery]:
    yield audience.present(message("terms.titled", name=fact.name, title=Quoted(fact.title)))


def _edge_shown(fact: facts.EdgeShown, audience: Audience) -> Iterator[Delivery]:
    edge = Percent(abs(fact.percent))
    yield audience.all(message("terms.losing" if fact.percent < 0 else "odds.banker", table=fact.table, edge=edge))


def _banker_chosen(fact: facts.BankerChosen, audience: Audience) -> Iterator[Delivery]:
    yield audience.all(Message("table.deals_alone" if fact.alone else "table.deals", vars(fact)))


def _dealer_stood_down(fact: facts.DealerStoodDown, audience: Audience) -> Iterator[Delivery]:
    yield audience.all(Message("shift.leaves" if fact.at_rest else "shift.stands_in", vars(fact)))


NARRATORS: dict[type, Narrator] = {
    facts.SatDown: as_it_is("table.joined"),
    facts.Welcomed: _welcomed,
    facts.Unseated: _unseated,
    facts.Left: as_it_is("table.left"),
    facts.SatOut: as_it_is("table.sits_out"),
    facts.SatIn: as_it_is("table.sits_in"),
    facts.RulesShown: _rules_shown,
    facts.LimitsChanged: as_it_is("managed.limit"),
    facts.TermsChanged: _terms_changed,
    facts.EdgeShown: _edge_shown,
    facts.AgreementAsked: as_it_is("terms.agree"),
    facts.Agreed: as_it_is("terms.agreed"),
    facts.DealerNamed: as_it_is("terms.dealer_named"),
    facts.Titled: _titled,
    facts.Closed: as_it_is("seat.closed"),
    facts.Paused: as_it_is("table.paused"),
    facts.Resumed: as_it_is("table.resumed"),
    facts.Nudged: as_it_is("table.nudged"),
    facts.BankerChosen: _banker_chosen,
    facts.BankerSkipped: as_it_is("table.skipped"),
    facts.HostChanged: as_it_is("social.new_host"),
    facts.Restacked: as_it_is("social.restacked"),
    facts.DealerTookOver: as_it_is("shift.takes_over"),
    facts.DealerStoodDown: _dealer_stood_down,
    facts.Tipped: as_it_is("shift.tipped"),
}
