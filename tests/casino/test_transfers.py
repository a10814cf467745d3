"""A transfer's chips, limits and receipts, whatever the server answers. Ten chips cost one coin."""

import re

import pytest

from companion.casino.bank import transfers
from companion.casino.bank.transfers import CASHIER
from companion.casino.model.books import THE_CASHIER, Account, wallet
from companion.casino.model.messages import message
from companion.casino.model.state import Crossing, MoneyMoved, Stage, Tally
from companion.casino.model.step import Presence
from companion.config.casino import CashierSettings
from tests.casino.bare import ALDRIC, MIRA, NAMES, bare_step, told

TERMS = CashierSettings.model_validate({"currency": "scoreboard", "objective": "coins", "rate": 10})
EITHER_WAY = pytest.mark.parametrize("buying", [True, False])


def opened(chips=500):
    """Mira has bought 1,000 chips before, and is staff herself."""
    presence = Presence(NAMES, server_of={MIRA: "town"}.get)
    step = bare_step({wallet(MIRA): chips}, presence, staff=[MIRA, ALDRIC])
    step.state.casino.transfers, step.state.players[MIRA].paid_in = 6, 1000
    return step, step.state.players[MIRA]


def begun(buying, terms=TERMS):
    step, mira = opened()
    transfers.begin(step, mira, terms, 300, buying=buying)
    return step, mira, step.state.transfers["7"]


def used_today(step, player):
    return player.bought.today(step.local_time), player.cashed_out.today(step.local_time)


def receipts_of(player):
    return [(each.kind, each.chips) for each in player.receipts]


@pytest.mark.parametrize(
    ("buying", "source", "reason", "used"),
    [(True, CASHIER, "buy 7", (300, 0)), (False, wallet(MIRA), "cashout 7", (0, 300))],
)
def test_beginning_holds_the_chips_and_counts_them_towards_the_days_limit(buying, source, reason, used):
    step, mira, transfer = begun(buying)
    assert [each[:4] for each in step.books.postings] == [(source, transfer.held, 300, reason)]
    assert (transfer.name, transfer.money, transfer.server, transfer.time) == ("Mira", 30, "town", step.now)
    assert (mira.transfers, used_today(step, mira)) == ([7], used)


def test_markers_are_all_different_and_of_one_length():
    step, mira = opened()
    markers = {transfers.numbered(step, mira, TERMS, 10, buying=True).marker for _ in range(20)}
    assert len(markers) == 20
    assert all(re.fullmatch("#t[0-9a-f]{24}", each) for each in markers)


@pytest.mark.parametrize(
    ("buying", "money", "key", "gain"),
    [
        (True, 30, "bought", 300),
        (True, 31, "bought", 300),
        (True, 12, "bought_part", 120),
        (False, 30, "cashed_out", -300),
        (False, 12, "cashed_out_part", -120),
    ],
)
def test_chips_follow_the_money_that_moved_and_the_rest_go_back(buying, money, key, gain):
    step, mira, transfer = begun(buying)
    mira.table = "main"
    transfers.conclude(step, transfer, MoneyMoved(money))
    assert [step.books[each] for each in (wallet(MIRA), CASHIER, transfer.held)] == [500 + gain, -gain, 0]
    assert {each.reason for each in step.books.postings} == {"buy 7" if buying else "cashout 7"}
    assert (mira.paid_in, used_today(step, mira)) == (1000 + gain, (max(gain, 0), max(-gain, 0)))
    assert receipts_of(mira) == [(key.removesuffix("_part"), gain)]
    fields = {"amount": abs(gain), "money": money, "currency": "coins", "chips": 500 + gain}
    assert told(step) == [((MIRA,), message(f"cashier.{key}", **fields))]
    assert (mira.transfers, step.state.transfers.names(), list(step.state.woken)) == ([], [], ["main"])


@EITHER_WAY
@pytest.mark.parametrize("money", [0, None])
def test_a_transfer_that_failed_or_was_never_sent_is_called_off(buying, money):
    step, mira, transfer = begun(buying)
    transfers.conclude(step, transfer, MoneyMoved(money, "offline"))
    assert (step.books[wallet(MIRA)], mira.paid_in, used_today(step, mira)) == (500, 1000, (0, 0))
    assert receipts_of(mira) == [("called_off", 0 if buying else 300)]
    assert told(step) == [((MIRA,), message("refused.as", why=message("cashier.failed_offline")))]


def test_calling_off_an_earlier_days_transfer_adds_nothing_to_todays_limit():
    step, mira, transfer = begun(True)
    later = step._replace(now=step.now + 86_400)
    mira.bought.add(later.local_time, 20)
    transfers.settle(later, transfer, 0)
    assert used_today(later, mira) == (0, 0)


@pytest.mark.parametrize(("buying", "key"), [(True, "cashier.purchase"), (False, "cashier.payout")])
def test_an_unknown_outcome_waits_for_staff_and_no_later_answer_changes_that(buying, key):
    step, mira, transfer = begun(buying)
    transfer.sent = True
    transfers.conclude(step, transfer, MoneyMoved(None, "unreadable"))
    transfers.conclude(step, transfer, MoneyMoved(30))
    assert (transfer.stage, step.books[transfer.held], receipts_of(mira)) == (Stage.PENDING, 300, [("held", 0)])
    why, person = message("cashier.unknown_unreadable"), step.state.person(MIRA)
    described = message(key, number="7", player=person, amount=300, money=30, currency="coins", why=why)
    assert told(step) == [
        ((MIRA,), message("cashier.held", transfer=described)),
        ((ALDRIC,), message("alert.pending", house=message("managed.own_house"), transfer=described)),
    ]


def test_an_answer_about_another_transfer_of_the_same_number_is_ignored():
    step, mira, transfer = begun(True)
    other = transfers.numbered(step, mira, TERMS, 300, buying=True)
    other.number = 7
    transfers.conclude(step, other, MoneyMoved(30))
    assert (step.books[transfer.held], told(step)) == (300, [])


def counted(step, transfer, crossed):
    transfer.serial, step.state.casino.tallies["town"] = 4, Tally(1, count=4)
    return step.state.crossings.put("1:4", Crossing(crossed.tag, crossed))


@pytest.mark.parametrize(("money", "witnessed"), [(0, False), (1, True)])
def test_the_count_keeps_what_the_server_said_went_through(money, witnessed):
    step, _, transfer = begun(True, CashierSettings(currency="scoreboard"))
    crossing = counted(step, transfer, transfer)
    transfers.conclude(step, transfer, MoneyMoved(money))
    assert (crossing.chips, crossing.witnessed) == (money, witnessed)


def test_staffs_word_is_not_the_servers():
    step, _, transfer = begun(True)
    crossing = counted(step, transfer, transfer)
    transfers.settle(step, transfer, 300)
    assert (crossing.chips, crossing.witnessed) == (300, False)


def test_a_place_in_the_count_that_another_transfer_has_taken_is_left_alone():
    step, mira, transfer = begun(True)
    crossing = counted(step, transfer, transfers.numbered(step, mira, TERMS, 10, buying=True))
    transfers.conclude(step, transfer, MoneyMoved(30))
    assert (crossing.chips, crossing.witnessed) == (0, False)


@pytest.mark.parametrize(
    ("buying", "booked", "has", "left", "debt", "paid_in"),
    [
        (True, True, 500, 200, 0, 700),
        (True, True, 100, 0, 200, 700),
        (True, False, 100, 100, 0, 1000),
        (False, True, 100, 100, 0, 1300),
        (False, False, 100, 0, 200, 1000),
    ],
)
def test_chips_in_doubt_are_taken_from_whoever_has_them(buying, booked, has, left, debt, paid_in):
    step, mira = opened(has)
    transfer = transfers.numbered(step, mira, TERMS, 300, buying=buying)
    transfers.put_in_doubt(step, transfer, "rollback", booked=booked)
    owed = Account("debt", MIRA, THE_CASHIER)
    assert [step.books[each] for each in (transfer.held, wallet(MIRA), owed)] == [300, left, -debt]
    assert {each.reason for each in step.books.postings} == {"buy 7" if buying else "cashout 7"}
    assert (mira.paid_in, mira.transfers, step.state.transfers["7"]) == (paid_in, [7], transfer)
    assert (transfer.stage, transfer.why) == (Stage.PENDING, "rollback")


@pytest.mark.parametrize(("number", "following"), [(3, 8), (20, 21)])
def test_the_number_of_a_transfer_in_doubt_is_never_given_again(number, following):
    step, mira = opened()
    transfer = transfers.numbered(step, mira, TERMS, 300, buying=True)
    transfer.number = number
    transfers.put_in_doubt(step, transfer, "world_only", booked=False)
    assert transfers.numbered(step, mira, TERMS, 10, buying=True).number == following


def test_a_restore_closes_the_cashier_and_leaves_open_transfers_to_staff():
    step, mira, waiting = begun(True)
    transfers.suspend(step, waiting, "unreadable")
    transfers.begin(step, mira, TERMS, 10, buying=True)
    transfers.after_restore(step)
    assert step.state.casino.cashier_closed
    fates = [(each.stage, each.why) for each in step.state.transfers.all()]
    assert fates == [(Stage.PENDING, "unreadable"), (Stage.PENDING, "restore")]


@pytest.mark.parametrize(
    ("terms", "currency"),
    [
        ({"currency": "item", "currency_name": "gems"}, "gems"),
        ({"currency": "item"}, message("cashier.items", item="emerald")),
        ({"preset": "essentialsx"}, message("cashier.server_money")),
    ],
)
def test_money_goes_by_its_name(terms, currency):
    step, _, transfer = begun(True, CashierSettings.model_validate(terms))
    assert transfers.describe(step, transfer).fields["currency"] == currency
