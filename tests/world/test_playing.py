"""Playing at a built table, by clicks."""

import itertools

import numpy as np
import pytest

from companion.config.casino import FACINGS, Place
from companion.world import layout
from tests.harness import uuid_of
from tests.world import felt
from tests.world.felt import BUILT, CLASSIC, PLACE, box_for, cards, labels, plates, press, run


def hand_of(game, name="Mira"):
    return game.ledger.peek("table", "main").round.hands_of(uuid_of(name))[0].cards


@pytest.fixture
def on_turn(casino):
    game = casino(9, 2, 2, 2, 2, 2, tables={"main": BUILT})
    game.say("Mira: bet 50", "Tobin: balance")
    run(game, 1)
    return game


@pytest.mark.parametrize(
    ("version", "family"), [("1.20.1", "vanilla"), ("1.21.4", "paper"), ("1.21.8", "vanilla"), ("26.2", "paper")]
)
def test_a_round_by_clicks_under_a_nickname(casino, version, family):
    game = casino(9, 5, 6, 9, 8, tables={"main": BUILT}, world={"version": version, "family": family})
    assert labels(game.world) == ["Sit"] * 7
    assert "main\nBets 10 to 500\nTies lose." in plates(game.world)[0]
    game.world.join("Mira")
    game.world.online["Mira"].nickname = "~Duchess"
    press(game, "Mira", "Sit", 1, seconds=2)
    press(game, "Mira", "Bet 10")
    assert cards(game.world) == ["5", "6", "9", "♦"]
    assert "Mira 10\n11" in plates(game.world)
    press(game, "Mira", "Hit")
    press(game, "Mira", "Stay")
    assert cards(game.world) == ["5", "6", "8", "9", "9"]
    assert {"Mira 10\n20 wins +10", "Franz\n17"} <= set(plates(game.world))
    press(game, "Mira", "Leave")
    assert (game.chips("Mira"), labels(game.world)) == (1010, ["Sit"] * 7)


def test_players_keep_the_seats_they_chose_and_play_in_their_order(casino):
    game = casino(9, 2, 3, 4, 5, tables={"main": BUILT})
    game.say("Mira: join main 6", "Tobin: join main 2", "Odo: join", "Odo: leave")
    game.refuses("Pell: join main 6", "Seat 6 is not free")
    game.refuses("Pell: join main 8", "Seat 8 is not free")
    game.say("Mira: bet 10", "Tobin: bet 10")
    assert (hand_of(game, "Tobin"), hand_of(game)) == ([2, 3], [4, 5])
    assert game.ledger.peek("table", "main").chairs[uuid_of("Mira")] == 5


def test_insuring_splitting_doubling_and_surrendering(casino):
    game = casino(8, 8, 1, 5, 3, 10, 9, 1, tables={"main": BUILT | {"rules": CLASSIC}})
    game.say("Mira: bet 10")
    run(game, 1)
    for label in ("Insure", "Split", "Double", "Stay"):
        press(game, "Mira", label)
    assert game.chips("Mira") == 1000 - 5 + 20 + 10
    game.rolls(10, 6, 10, 10)
    press(game, "Mira", "Bet 10")
    press(game, "Mira", "Surrender")
    assert game.chips("Mira") == 1020


def test_players_who_answer_insurance_together_are_both_heard(casino):
    game = casino(2, 3, 2, 3, 2, 3, 1, 5, tables={"main": BUILT | {"rules": CLASSIC}})
    game.say(
        "Mira: join main 1", "Tobin: join main 2", "Odo: join main 3", "Mira: bet 10", "Tobin: bet 10", "Odo: bet 10"
    )
    run(game, 1)
    game.clock.elapsed += 0.05
    game.world.click("Mira", box_for(game.world, "Insure", 0))
    press(game, "Tobin", "Decline", 1)
    assert labels(game.world).count("Insure") == 1


def test_a_dealer_on_shift_takes_the_figures_place_and_deals_by_clicks(casino):
    game = casino(9, 10, 9, 8, tables={"main": BUILT}, staff=["Odo"])
    blocks = lambda: sum(each.kind == "block_display" for each in game.world.entities.values())  # noqa: E731
    assert blocks() == 12
    game.say("Odo: hire Odo", "Odo: shift start", "Mira: bet 10")
    assert blocks() == 4
    press(game, "Mira", "Deal")
    assert cards(game.world) == []
    for name, label in [("Odo", "Deal"), ("Mira", "Stay"), ("Odo", "Reveal")]:
        press(game, name, label)
    assert game.chips("Mira") == 1010


@pytest.mark.parametrize("polled_every", [0.05, 1.0])
def test_a_held_button_plays_one_card(on_turn, polled_every):
    box = box_for(on_turn.world, "Hit")
    for tick in range(1, 100):
        on_turn.clock.elapsed += 0.05
        if tick % 4 == 1:
            on_turn.world.click("Mira", box)
        if tick % round(polled_every * 20) == 0:
            on_turn.settle()
    assert len(hand_of(on_turn)) == 3
    run(on_turn, 1)
    press(on_turn, "Mira", "Hit")
    assert len(hand_of(on_turn)) == 4


def test_a_double_click_plays_one_card(on_turn):
    press(on_turn, "Mira", "Hit", seconds=0.35)
    press(on_turn, "Mira", "Hit")
    assert len(hand_of(on_turn)) == 3


def test_a_click_on_anothers_seat_plays_nothing(on_turn):
    assert not press(on_turn, "Tobin", "Hit")
    assert len(hand_of(on_turn)) == 2


def test_a_click_from_an_earlier_turn_plays_nothing(on_turn):
    on_turn.clock.elapsed += 0.05
    on_turn.world.click("Mira", box_for(on_turn.world, "Hit"))
    on_turn.say("Mira: hit")
    run(on_turn, 2)
    assert len(hand_of(on_turn)) == 3


def test_a_click_that_cannot_be_removed_counts_once(on_turn):
    on_turn.link.tamper = lambda command, run: "" if command.startswith("data remove") else run()
    press(on_turn, "Mira", "Hit", seconds=4)
    on_turn.restart()
    run(on_turn, 2)
    assert len(hand_of(on_turn)) == 3


def test_the_hole_card_and_a_cheat_reach_no_entity(casino):
    def sent(hole, *cheats):
        game = casino(10, 9, 5, hole, tables={"main": BUILT | {"rules": CLASSIC, "roleplay": ["cheat"]}}, staff=["Odo"])
        game.say("Mira: balance", "Odo: sheet Mira sleight 10")
        game.chance.d20 += [1, 20]
        assert "caught" not in game.say("Mira: bet 10", *cheats).by("Mira")
        run(game, 1)
        return felt.looks(game.world)

    assert sent(7) == sent(13) == sent(7, "Mira: cheat peek")


def test_a_hole_card_turns_edge_on_before_it_shows(on_turn):
    on_turn.link.sent.clear()
    press(on_turn, "Mira", "Stay")
    assert any(" ♦ " in each and "scale:[0f,0.7f,0.7f]" in each for each in on_turn.link.sent)


@pytest.mark.parametrize("version", ["1.20.1", "1.21.8"])
def test_a_name_stays_text(casino, version):
    name = 'O\'Hara "\\n"}]'
    game = casino(tables={"main": BUILT | {"dealer_name": name}}, world={"version": version})
    assert name in plates(game.world)


@pytest.mark.parametrize("facing", FACINGS)
@pytest.mark.parametrize(("hands", "count"), [(4, 7), (1, 12), (1, 21)])
def test_twelve_crowded_seats_do_not_overlap(facing, hands, count):
    table, boxes = layout.Layout(Place(**PLACE, facing=facing), 12), []
    for seat in table.seats:
        assert np.linalg.norm(np.subtract(seat.point(0, -1, -0.7), table.dealer.origin)) < table.place.radius
        boxes.append((seat.point(-0.65, 0, 0.07), seat.point(0.65, 0, 0.33)))
        for hand, index in itertools.product(range(hands), range(count)):
            right, ahead, scale = layout.card_spot(index, count, hand, hands > 1)
            half, height = scale * layout.CARD_WIDTH / 2, scale * layout.CARD_HEIGHT
            boxes.append((seat.point(right - half, 0, ahead), seat.point(right + half, 0, ahead + height)))
    flat = np.array(boxes)[:, :, ::2]
    low, high = flat.min(axis=1), flat.max(axis=1)
    assert ((low[:, None] < high[None]) & (high[:, None] > low[None])).all(axis=2).sum() == len(boxes)
