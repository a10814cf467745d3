"""The house's dealer greets and remarks."""

from itertools import pairwise

import pytest

from companion.casino.model.facts.rounds import Remarked, Settled
from tests.chat.evenings import FOUR, sit_down

WIN, LOSS, CHARLIE = (9, 10, 10, 9), (9, 10, 2, 9), (9, 2, 2, 2, 2, 2, 2, 2, 9)


def play(game, cards, bet=10, name="Mira"):
    game.rolls(*cards)
    moves = ["hit"] * 5 if cards is CHARLIE else ["stay"]
    return game.say(f"{name}: bet {bet}", *(f"{name}: {move}" for move in moves))


def remarks(game):
    return [each.what.kind for each in game.notices if isinstance(each.what, Remarked)]


def test_a_first_visit_a_return_and_a_debtors_return(casino):
    game = casino(staff=["Aldric"])
    heard = game.say("Tobin: watch", "Mira: join", "Mira: leave", "Mira: join", "Mira: leave")
    assert (heard.by("Mira").count("Franz: “"), "Franz: “" in heard.by("Tobin")) == (1, False)
    game.wait(7 * 3600)
    game.say("Mira: join", "Aldric: take Mira 1000", "Aldric: credit Mira 100")
    play(game, LOSS, 20)
    game.wait(7 * 3600)
    game.say("Mira: join")
    assert remarks(game) == ["first_visit", "greeting", "last_coin", "debtor"]


@pytest.mark.parametrize(
    ("rounds", "bet", "kind"),
    [
        ([CHARLIE], 10, "charlie"),
        ([WIN] * 4, 10, "winning"),
        ([LOSS] * 5, 10, "losing"),
        ([LOSS] * 2, 500, "last_coin"),
    ],
)
def test_what_is_worth_a_word(casino, rounds, bet, kind):
    game = casino()
    game.say("Mira: join", "Tobin: watch")
    *earlier, last = [play(game, cards, bet).by("Tobin") for cards in rounds]
    assert remarks(game) == ["first_visit", kind]
    assert ("Franz: “" in "".join(earlier), "Franz: “" in last) == (False, True)


def evening(casino, **house):
    game = casino(house=house)
    sit_down(game, FOUR)
    game.notices.clear()
    for _ in range(60):
        game.say(*(f"{name}: bet 10" for name in FOUR))
        while round_ := game.table()["round"]:
            game.say(f"{round_['turn']}: stay")
    return game


def test_remarks_are_few_never_repeated_and_leave_the_cards_alone(casino):
    talkative, silent = evening(casino), evening(casino, remarks=False)
    told = [type(each.what) for each in talkative.notices if isinstance(each.what, Remarked | Settled)]
    assert 2 <= len(remarks(talkative)) <= 12
    assert (Remarked, Remarked) not in pairwise(told)
    assert all(one != other for one, other in pairwise(remarks(talkative)))
    assert (remarks(silent), silent.settled) == ([], talkative.settled)


def test_nobody_speaks_for_a_player_who_deals(casino):
    game = casino(tables={"main": {"dealer": "rotating"}})
    game.say("Tobin: join", "Mira: join")
    assert "Charlie" in play(game, CHARLIE).by("Mira")
    assert remarks(game) == []


def test_the_room_hears_a_rare_win_but_not_a_run_of_them(casino):
    game = casino(tables={"main": {}, "back": {}})
    game.say("Tobin: join back", "Pell: watch back", "Pell: chat off", "Wren: balance")
    assert play(game, WIN).by("Tobin") == ""
    heard = play(game, CHARLIE)
    assert [heard.by(each) for each in ("Tobin", "Pell", "Wren")] == [
        "♠ A Charlie at main! Mira wins 50 chips.",
        "",
        "",
    ]
    assert play(game, CHARLIE).by("Tobin") == ""


def test_classic_says_blackjack_and_advice_has_its_reason(casino):
    game = casino(1, 10, 9, 9, 10, 3, 6, 9, tables={"main": {"rules": "classic", "roleplay": "think"}})
    game.transcript("""
        Mira: bet 10
        Mira< blackjack pays 3:2, +15
        Mira: bet 10
        d20 20
        Mira: hint
        Mira< Franz
        Mira< Stay. Let the dealer be the one to risk a bust.
    """)
