"""Paying a finished round, and telling those whose chips it moved."""

from types import SimpleNamespace

import pytest

from companion.blackjack.hands import Hand
from companion.blackjack.round import Phase
from companion.casino.bank.holds import match_holds
from companion.casino.model.books import Account, Posting, bank, wallet
from companion.casino.model.facts.rounds import BetInvited, Refunded, Settled, Share
from companion.casino.model.facts.tournaments import HandScored
from companion.casino.model.journal import Notice
from companion.casino.model.state import Stats
from companion.casino.model.state.tournaments import Heat
from companion.casino.table import settlement
from tests.casino.bare import MIRA, OSWIN, TOBIN, bare_step, table_with


def finished(banker=None, heat=None, **settings):
    """Round 7, in which Mira wins 100 and Tobin loses 30."""
    piles = {Account("practice", owner, "main"): 5000 for owner in (MIRA, TOBIN, "house")}
    step = bare_step({bank(): 5000, wallet(OSWIN): 5000, wallet(MIRA): 1000, wallet(TOBIN): 1000} | piles)
    table = table_with(step, Hand(MIRA, 100, [10, 10]), Hand(TOBIN, 30, [10, 7]), **settings)
    table.number, table.dealing.banker, table.heat = 7, banker, heat
    table.round.phase, table.round.dealer = Phase.PAY, [10, 8]
    match_holds(step, table)
    step.books.postings.clear()
    record = {
        "round": 7,
        "table": "main",
        "dealer": {"cards": [10, 8], "total": 18},
        "banker": {"kind": "player", "id": banker} if banker else {"kind": "house", "id": "house"},
        "hands": [
            {"uuid": MIRA, "stake": 100, "net": 100, "outcome": "win", "cards": [10, 10], "total": 20},
            {"uuid": TOBIN, "stake": 30, "net": -30, "outcome": "lose", "cards": [10, 7], "total": 17},
        ],
        "rules": table.settings.rules.model_dump(),
        "practice": bool(heat),
    }
    return step, table, record


def test_a_round_is_paid_from_hold_to_hold_and_counted():
    step, table, record = finished()
    settlement.pay(step, table, table.round, record)
    assert step.books.postings == [
        Posting(bank().hold("main"), wallet(MIRA).hold("main"), 100, "settle", 7),
        Posting(wallet(TOBIN).hold("main"), bank().hold("main"), 30, "settle", 7),
    ]
    mira, tobin = step.state.players[MIRA], step.state.players[TOBIN]
    assert (mira.stats, tobin.stats) == (Stats(1, won=1, staked=100, net=100, best=100), Stats(1, staked=30, net=-30))
    assert (mira.winnings["house"].total, step.state.houses["house"].winnings.total) == (100, -70)


def test_the_results_give_each_player_and_the_banker_their_share():
    step, table, record = finished(OSWIN, dealer="rotating", roleplay=["think"])
    settlement.pay(step, table, table.round, record)
    [notice] = step.journal.notices
    assert (type(notice.what), notice.what.round, notice.what.has_secrets) == (Settled, 7, True)
    assert (notice.what.dealer.person.name, notice.what.dealer.counted.cards) == ("Oswin", (10, 8))
    assert [(hand.player.name, result.net) for hand, result in notice.what.hands] == [("Mira", 100), ("Tobin", -30)]
    assert notice.what.shares == (
        Share(MIRA, 100, 1100, banked=False, seated=True),
        Share(TOBIN, -30, 970, banked=False, seated=True),
        Share(OSWIN, -70, 4930, banked=True, seated=False),
    )
    assert [step.state.players[each].untold for each in (MIRA, TOBIN, OSWIN)] == [[7]] * 3
    assert (step.state.players[TOBIN].lost_to_players.total, step.state.houses["house"].winnings.total) == (30, 0)


def test_a_tournaments_hand_is_nobodys_winnings():
    step, table, record = finished(heat=Heat(1, stack=5000, hands=2, places=1, final=True, scores={}))
    settlement.pay(step, table, table.round, record)
    [notice], mira = step.journal.notices, step.state.players[MIRA]
    assert (type(notice.what), notice.what.shares, mira.stats, mira.untold) == (HandScored, (), Stats(), [])


def test_a_record_that_lacks_a_hand_is_a_fault():
    step, table, record = finished()
    record["hands"].pop()
    with pytest.raises(ValueError, match="shorter"):
        settlement.pay(step, table, table.round, record)


def test_a_refund_is_told_to_each_player_and_the_banker():
    step, table, _ = finished(OSWIN, dealer="rotating")
    settlement.refund(step, table, table.round)
    assert step.journal.notices == [Notice(Refunded(7), (each,), "main") for each in (MIRA, TOBIN, OSWIN)]
    assert [step.state.players[each].untold for each in (MIRA, TOBIN, OSWIN)] == [[7]] * 3


def test_a_result_is_told_again_until_it_is_known_to_have_arrived():
    step, _, record = finished()
    step = step._replace(past=SimpleNamespace(round={6: record | {"round": 6}, 7: record}.get))
    step.state.players[MIRA].untold = [5, 6, 7]
    settlement.mark_told(step, MIRA, 6)
    settlement.tell_untold(step, MIRA)
    [notice] = step.journal.notices
    assert (notice.to, notice.what.round, notice.what.net, notice.what.missed) == ((MIRA,), 7, 100, True)


def invitation(player, again=None, table="main"):
    fact = BetInvited(10, 500, (10,), again, seated=True, asked=False, rotating=False, has_secrets=False)
    return Notice(fact, (player,), table)


@pytest.mark.parametrize(
    ("dealer", "before", "after", "miras"),
    [
        ("house", [], [invitation(MIRA)], (True, False)),
        ("house", [], [invitation(MIRA, again=100)], (True, True)),
        ("house", [invitation(MIRA)], [], (False, False)),
        ("house", [], [invitation(MIRA, table="inn")], (False, False)),
        ("rotating", [], [invitation(MIRA)], (False, False)),
    ],
)
def test_results_offer_a_bet_only_to_someone_whom_the_table_has_since_invited(dealer, before, after, miras):
    step, table, record = finished(dealer=dealer)
    step.journal.notices += before
    settlement.pay(step, table, table.round, record)
    step.journal.notices += after
    settlement.offer_next_bet(step, table)
    shares = step.journal.notices[len(before)].what.shares
    assert [(each.may_bet, each.may_repeat) for each in shares] == [miras, (False, False)]
