"""What a table holds. Under the default rules a banker covers five times the stake, for a Charlie."""

import pytest

from companion.blackjack.hands import Hand
from companion.casino.bank.holds import funds, match_holds, may_hold, needed
from companion.casino.model.books import OWN_HOUSE, Account, Posting, bank, wallet
from companion.casino.model.messages import message
from companion.casino.model.state import Quick, RoleplayState, Seat
from tests.casino.bare import MIRA, TOBIN, bare_step, table_with, told

COVER, STAKE = bank().hold("main"), wallet(MIRA).hold("main")


def may_double(player, stake):
    return Hand(player, stake, [6, 5])


def test_every_bet_hand_and_quick_game_is_held_on_both_sides():
    hands = Hand(MIRA, 100, [8, 3], insurance=7), Hand(MIRA, 100, [8, 2])
    table = table_with(bare_step(), *hands, rules="classic")
    table.seats = [Seat(MIRA, bet=10), Seat(TOBIN, bet=20)]
    table.scene = RoleplayState(quick={TOBIN: Quick(1000, bank())})
    assert needed(table) == {wallet(MIRA): 10 + 207, wallet(TOBIN): 20 + 1000, bank(): 45 + 314 + 1000}


def test_only_a_banker_in_a_round_may_hold_more_than_is_needed():
    table = table_with(bare_step(), may_double(MIRA, 100))
    assert [may_hold(table, bank(), chips) for chips in (499, 500, 501)] == [False, True, True]
    assert [may_hold(table, wallet(MIRA), chips) for chips in (99, 100, 101)] == [False, True, False]
    table.round, table.seats = None, [Seat(MIRA, bet=100)]
    assert [may_hold(table, bank(), chips) for chips in (499, 500, 501)] == [False, True, False]


@pytest.mark.parametrize(
    ("held", "posting"), [(9, (wallet(MIRA), STAKE, 1, "hold")), (11, (STAKE, wallet(MIRA), 1, "release"))]
)
def test_only_the_difference_is_posted(held, posting):
    step = bare_step({COVER: 50, STAKE: held, wallet(MIRA): 1})
    table = table_with(step)
    table.seats = [Seat(MIRA, bet=10)]
    match_holds(step, table)
    assert (step.books.postings, told(step)) == ([Posting(*posting)], [])


@pytest.mark.parametrize(
    ("house", "own", "line", "cover"),
    [
        pytest.param(9000, 900, 0, 1000, id="enough to double"),
        pytest.param(9000, 900, 500, 1000, id="credit that a double would not need"),
        pytest.param(9000, 30, 500, 1070, id="and to lend for the double"),
        pytest.param(9000, 0, 500, 1100, id="or to lend all of it"),
        pytest.param(9000, 30, 20, 1020, id="no more than their line"),
        pytest.param(700, 900, 0, 700, id="as far as the bank goes"),
        pytest.param(500, 900, 0, 500, id="which may be nowhere"),
    ],
)
def test_the_bankers_reserve(house, own, line, cover):
    step = bare_step({bank(): house - 200, COVER: 200, wallet(MIRA): own, STAKE: 100})
    step.state.players[MIRA].credit[OWN_HOUSE] = line
    match_holds(step, table_with(step, may_double(MIRA, 100)))
    assert step.books.holds_at("main") == {COVER: cover, STAKE: 100}


def test_the_reserve_is_for_every_player():
    step = bare_step({bank(): 9000, wallet(MIRA): 900, wallet(TOBIN): 900})
    match_holds(step, table_with(step, may_double(MIRA, 100), may_double(TOBIN, 10)))
    assert step.books[COVER] == 1100


def test_loans_come_out_of_the_reserve_when_the_bank_is_empty():
    step = bare_step({STAKE: 60, wallet(TOBIN): 9, COVER: 800})
    step.state.players[MIRA].credit[OWN_HOUSE], step.state.players[TOBIN].credit[OWN_HOUSE] = 40, 5
    match_holds(step, table_with(step, may_double(MIRA, 100), may_double(TOBIN, 10)))
    assert step.books.holds_at("main") == {COVER: 759, STAKE: 100, wallet(TOBIN).hold("main"): 10}
    assert told(step) == [
        ((MIRA,), message("credit.borrowed", amount=40, debt=40)),
        ((TOBIN,), message("credit.borrowed", amount=1, debt=1)),
    ]


def test_a_stake_beyond_the_credit_line_is_a_fault():
    step = bare_step({bank(): 9000, wallet(MIRA): 60})
    step.state.players[MIRA].credit[OWN_HOUSE] = 39
    with pytest.raises(ValueError, match="cannot hold 100"):
        match_holds(step, table_with(step, may_double(MIRA, 100)))


def owing_both_houses(chips):
    debts = {Account("debt", MIRA, house): -50 for house in (OWN_HOUSE, "Den")}
    return bare_step(debts | {Account("house-lent", house): 50 for house in (OWN_HOUSE, "Den")} | chips)


def debts_of(step):
    return {debt.place: -chips for debt, chips in step.books.of_kind("debt", MIRA).items()}


@pytest.mark.parametrize(("held", "debts"), [(1, {OWN_HOUSE: 50, "Den": 49}), (60, {OWN_HOUSE: 40})])
def test_released_chips_repay_the_tables_own_house_first(held, debts):
    step = owing_both_houses({STAKE: held})
    match_holds(step, table_with(step, house="Den"))
    assert debts_of(step) == debts


def test_chips_released_where_players_bank_favour_no_house():
    step = owing_both_houses({STAKE: 60})
    match_holds(step, table_with(step, house="Den", dealer="rotating"))
    assert (step.books[wallet(MIRA)], debts_of(step)) == (60, {OWN_HOUSE: 50, "Den": 50})


def test_staking_more_repays_nothing():
    step = owing_both_houses({wallet(MIRA): 60, bank(): 900})
    table = table_with(step)
    table.seats = [Seat(MIRA, bet=10)]
    match_holds(step, table)
    assert (step.books[wallet(MIRA)], debts_of(step)) == (50, {OWN_HOUSE: 50, "Den": 50})


@pytest.mark.parametrize(
    ("own", "line", "expected"),
    [(200, 0, (200, 500)), (200, 500, (700, 500)), (30, 500, (530, 430)), (30, 20, (50, 480))],
)
def test_what_a_player_would_borrow_for_a_move_is_not_there_to_cover_it(own, line, expected):
    step = bare_step({wallet(MIRA): own, STAKE: 100, bank(): 300, COVER: 700})
    step.state.players[MIRA].credit[OWN_HOUSE] = line
    assert funds(step, table_with(step, may_double(MIRA, 100)), MIRA) == expected


def test_someone_who_owes_no_move_would_borrow_nothing():
    step = bare_step({bank(): 1000})
    step.state.players[TOBIN].credit[OWN_HOUSE] = 500
    assert funds(step, table_with(step), TOBIN) == (500, 1000)
    assert funds(step, table_with(step, may_double(MIRA, 100)), TOBIN) == (500, 500)


@pytest.mark.parametrize(
    ("stake", "own", "line", "more"), [(40, 900, 500, 60), (40, 25, 500, 60), (40, 25, 10, 35), (100, 900, 500, 0)]
)
def test_with_pay_off_no_more_than_100_is_staked_against_an_owner(stake, own, line, more):
    step = bare_step({wallet(MIRA): own, bank("Den"): 9000}, house={"pay": False})
    step.state.players[MIRA].credit["Den"] = line
    assert funds(step, table_with(step, may_double(MIRA, stake), house="Den"), MIRA).player == more
