"""The books, apart from any game."""

import pytest

from companion.casino.model.books import (
    MAX_ISSUED,
    Account,
    Books,
    Posting,
    bank,
    claim,
    outside,
    players_worth,
    wallet,
)
from companion.casino.model.messages import Refusal, message
from tests.casino.bare import Stored

MIRA, TOBIN, PILE = wallet("mira"), wallet("tobin"), Account("practice", "mira", "main")
POSITION = {
    MIRA: 100,
    MIRA.hold("main"): 20,
    MIRA.hold("inn"): 3,
    Account("debt", "mira", "house"): -40,
    Account("debt", "mira", "Den"): -5,
    claim("mira"): 600,
    PILE: 7000,
    PILE.hold("main"): 80,
    TOBIN: 9,
    TOBIN.hold("main"): 50,
    Account("debt", "tobin", "house"): -1,
    bank(): 1000,
    bank().hold("main"): 350,
    Account("house-lent", "house"): 41,
    Account("house-lent", "Den"): 5,
}


@pytest.fixture
def books():
    return Books(Stored(POSITION))


def test_accounts_have_the_names_that_ledgers_hold():
    assert [wallet("mira"), bank(), claim("mira"), outside("refill"), MIRA.hold("main")] == [
        ("player", "mira", ""),
        ("house", "house", ""),
        ("claim", "mira", ""),
        ("outside", "refill", ""),
        ("player-hold", "mira", "main"),
    ]


@pytest.mark.parametrize("account", [MIRA, bank("Den"), PILE])
def test_a_hold_leads_back_to_its_account(account):
    assert account.hold("main").origin() == account


def test_worth_counts_stakes_and_loans_but_not_claims_or_practice_chips(books):
    assert [books.worth(each) for each in (MIRA, TOBIN, bank(), PILE)] == [78, 58, 1391, 7080]
    assert players_worth(POSITION) == {"mira": 78, "tobin": 58}
    assert (books.debt("mira"), books.debt("oswin")) == (45, 0)


def test_postings_add_up_and_a_negative_one_goes_the_other_way(books):
    books.post(MIRA, TOBIN, 30, "refund", 7, "sorry")
    books.post(MIRA, TOBIN, 0, "pay")
    books.post(MIRA, TOBIN, 1, "pay")
    books.post(MIRA, TOBIN, -1, "tip")
    assert (books[MIRA], books[TOBIN]) == (70, 39)
    assert books.postings == [
        Posting(MIRA, TOBIN, 30, "refund", 7, "sorry"),
        Posting(MIRA, TOBIN, 1, "pay"),
        Posting(TOBIN, MIRA, 1, "tip"),
    ]


def test_a_wallet_can_be_emptied_but_not_overdrawn(books):
    with pytest.raises(ValueError, match="cannot pay 101 for pay"):
        books.post(MIRA, TOBIN, 101, "pay")
    books.post(MIRA, TOBIN, 100, "pay")
    assert books.of_kind("player") == {TOBIN: 109}


def test_chips_can_be_issued_up_to_the_limit_and_no_further(books):
    books.post(outside("staff"), MIRA, MAX_ISSUED, "grant")
    with pytest.raises(Refusal) as refused:
        books.post(outside("staff"), MIRA, 1, "grant")
    assert refused.value.why == message("refused.too_many_in_play", most=MAX_ISSUED)


def test_lists_of_accounts_follow_the_steps_own_postings(books):
    oswin = wallet("oswin")
    books.post(MIRA, oswin, 10, "pay")
    books.post(oswin, oswin.hold("inn"), 4, "hold")
    books.post(oswin, oswin.hold("den"), 1, "hold")
    books.post(MIRA.hold("inn"), Account("pending", "mira", "inn"), 3, "release")
    assert books.holds_at("inn") == {oswin.hold("inn"): 4}
    assert books.of_kind("player", "oswin") == {oswin: 5}
    assert books.of_kind("player", "tobin") == {TOBIN: 9}


def test_listed_balances_are_not_read_again_one_by_one():
    stored = Stored(POSITION)
    stored.balance = lambda account: pytest.fail(f"{account} was read twice")
    assert Books(stored).of_kind("player") == {MIRA: 100, TOBIN: 9}
