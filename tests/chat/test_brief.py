"""The default narration, and choosing another."""

import pytest

from companion.odds.strategy import Strategy
from companion.text import pixels, rows
from tests.chat.evenings import FOUR, TAVERN, hit_to_17, play_round, sit_down, stay

LONGEST = [name.ljust(16, "o") for name in FOUR]


def tavern(casino, *rolls, **table):
    game = casino(*rolls, tables={"main": TAVERN["main"] | table})
    game.world.join("Wren")
    return game


def rows_a_round(game, names, choose, rounds):
    heard, players, bystander = sit_down(game, names), [], []
    for _ in range(rounds):
        heard = play_round(game, heard, choose)
        players += map(heard.rows, names)
        bystander.append(heard.rows("Wren"))
    return players, bystander


def test_text_wraps_at_the_chat_window():
    assert (pixels("Mira [10]"), pixels("i" * 160)) == (44, 320)
    assert [rows("m" * 53), rows("m" * 54), rows("m" * 30 + " " + "m" * 30), rows("i" * 160)] == [1, 2, 2, 1]


@pytest.mark.parametrize(("names", "table"), [(FOUR, {}), (FOUR, {"dealer": "rotating"}), (LONGEST, {})])
def test_a_round_of_stays_fits_on_a_screen(casino, names, table):
    players, bystander = rows_a_round(tavern(casino, **table), names, stay, 6)
    assert max(players) <= 10
    assert 1 <= min(bystander) <= max(bystander) <= 3


def test_a_banker_is_not_told_whose_turn_it_is(casino):
    game = tavern(casino, dealer="rotating", rules={"preset": "classic", "decks": 1})
    assert max(rows_a_round(game, FOUR, stay, 20)[0]) <= 8


def test_best_play_averages_twelve_lines_at_most(casino):
    game = tavern(casino)
    players, bystander = rows_a_round(game, FOUR, Strategy(game.config.tables["main"].rules).move, 20)
    assert sum(players) / len(players) <= 12
    assert max(bystander) <= 3


def test_a_round_as_a_player_and_a_bystander_read_it(casino):
    game = tavern(casino, 9, 10, 6, 10, 8, 3, 8)
    heard = play_round(game, sit_down(game, ["Mira", "Tobin"]), hit_to_17)
    assert heard.by("Tobin").split("\n") == [
        "♠ Mira bets 10. Cards in 30s.",
        "♠ Franz [9], Mira [10] [6], Tobin [10] [8]",
        "♠ Mira stays: [10] [6] [3] = 19",
        "♠ You bet 10: [10] [8] = 18 vs [9] [Hit] [Stay] [Double]",
        "♠ Franz [9] [8] = 17, You +10 (1,010 chips), Mira +10",
        "♠ Bet: [Again] [20] [100] [500] [Other…] [Leave]",
    ]
    assert heard.by("Wren") == "♠ Franz [9] [8] = 17, Mira +10, Tobin +10"


def test_results_that_do_not_fit_are_on_hover(casino):
    game = tavern(casino, 9, *[10, 9] * 4, 8)
    heard = play_round(game, sit_down(game, FOUR))
    assert "♠ Franz [9] [8] = 17, You +10 (1,010 chips), Tobin +10 …" in heard.by("Mira")
    assert "Pell +10, Odo +10" in [span.hover for names, line in heard if names == ["Mira"] for span in line]


def test_every_player_sees_every_hand_in_full(casino):
    game = tavern(casino, rules="classic")
    best, heard = Strategy(game.config.tables["main"].rules).move, sit_down(game, FOUR)
    for _ in range(10):
        heard = play_round(game, heard, best)
        settled = next(each.what for each in reversed(game.notices) if type(each.what).__name__ == "Settled")
        for cards in (settled.dealer.counted.cards, *(hand.counted.cards for hand, _ in settled.hands)):
            faces = " ".join("".join(span.text for span in game.server.renderer._cards[card]) for card in cards)
            assert [name for name in FOUR if faces not in heard.by(name)] == []


def test_split_hands_are_shown_and_each_has_its_result(casino):
    tavern(casino, 9, 8, 8, 10, 7, 10, 2, 8, pace_seconds=0).transcript("""
        Mira: join
        Tobin: join
        Mira: bet 50
        Tobin: bet 50
        Mira: split
        Tobin< Mira splits: [8] [10] = 18 and [8] [2] = 10
        Mira< Hand 1, bet 50: [8] [10] = 18 vs [9]
        Mira: stay
        Mira: stay
        Mira< You stay on 10.
        Tobin: stay
        Mira< You: 18 beats 17, +50. 10 loses to 17, -50 (1,000 chips)
    """)


def test_a_shuffle_is_told_on_the_end_of_a_line(casino):
    game = tavern(casino, rules={"preset": "classic", "decks": 1})
    heard, told = sit_down(game, FOUR), []
    for _ in range(4):
        heard = play_round(game, heard)
        told += [line for line in heard.by("Mira").split("\n") if "shuffle" in line.lower()]
    assert [line.endswith(" Shuffled.") and len(line) > 20 for line in told] == [True]


@pytest.mark.parametrize(
    ("cards", "moves", "told"),
    [
        ((9, 10, 9, 10), ["stay"], "You +0 (1,000 chips)"),
        ((10, 10, 1, 8), ["insure", "stay"], "You +25 (1,025 chips)"),
        ((10, 10, 1, 10), ["insure"], "blackjack wins, -50; insurance +50 (1,000 chips)"),
    ],
)
def test_a_result_has_its_reason_unless_the_cards_say_it(casino, cards, moves, told):
    game = tavern(casino, *cards, rules="classic", pace_seconds=0)
    assert told in game.say("Mira: bet 50", *(f"Mira: {move}" for move in moves)).by("Mira")


def test_each_listener_has_their_own_detail_and_keeps_it(casino):
    game = tavern(casino, 9, 10, 6, 10, 8, 8)
    game.say("Mira: chat full", "Pell: chat full", "Odo: chat off", "Ash: watch", "Ash: chat off", "Tobin: chat off")
    game.restart()
    heard = play_round(game, sit_down(game, ["Mira", "Tobin"]))
    assert "Your move, 10 staked" in heard.by("Mira")
    assert "You bet 10: [10] [8]" in heard.by("Tobin")
    assert "Tobin stays" in heard.by("Pell")
    assert (heard.rows("Wren"), heard.by("Odo"), heard.by("Ash")) == (1, "", "")
    assert "1,000 chips" in game.say("Odo: balance").by("Odo")
    game.say("Odo: chat brief")
    assert play_round(game, heard).rows("Odo") == 1


def test_a_crowd_with_chat_off_does_not_silence_the_rest(casino):
    game = tavern(casino, 9, 1, 10, 8, pace_seconds=0)
    crowd = [f"Townsperson{number:05}" for number in range(50)]
    game.say(*(f"{name}: chat off" for name in crowd))
    game.world.join("Far")
    game.world.online["Far"].position = (100, 64, 0)
    assert {name for names, _ in game.say("Mira: bet 50") for name in names} == {"Mira", "Wren"}


@pytest.mark.parametrize(("chat", "expected"), [({}, "You bet 50"), ({"detail": "full"}, "Am Zug")])
def test_rewording_a_line_leaves_chat_as_brief_as_it_was(casino, tmp_path, chat, expected):
    (tmp_path / "de.yaml").write_text('round: {prompt: "Am Zug: {moves}"}')
    game = casino(9, 2, 3, chat=chat | {"messages": tmp_path / "de.yaml"})
    assert expected in game.say("Mira: bet 50").by("Mira")
