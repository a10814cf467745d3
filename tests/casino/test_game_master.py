"""A game master's powers, and their limits."""

import pytest

from tests.harness import uuid_of

PARTS = {"rules": "classic", "roleplay": ["think", "count", "cheat"]}
HAND = (10, 6, 9, 8)


@pytest.fixture
def scene(casino):
    """Staff have made Oswin game master where Mira and Tobin sit."""

    def open_scene(**table):
        game = casino(*HAND, staff=["Aldric"], tables={"main": PARTS | table, "back": PARTS})
        game.say("Oswin: balance", "Mira: join", "Tobin: join", "Tobin: sit out", "Aldric: gm Oswin main")
        return game

    return open_scene


@pytest.fixture
def hosted(casino):
    """Tobin banks, and Mira has peeked at his hidden card, unseen. Her friend Oswin is game master."""
    game = casino(*HAND, social={"roleplay": PARTS["roleplay"]})
    game.say("Oswin: balance", "Tobin: host classic cheat", "Mira: join Tobin", "Tobin: gm Oswin")
    game.transcript("Oswin: gm accept Tobin\nMira: bet 50\nd20 1 20\nMira: cheat peek\nMira< hidden card is")
    return game


def evidence(game):
    return game.loop.committer.look().state.characters[uuid_of("Mira")].evidence


def test_staff_set_a_whole_sheet_at_once_or_none_of_it(scene):
    game = scene()
    heard = game.say("Aldric: sheet Mira int +3, sleight of hand 2 gambler device on contact off").by("Mira")
    assert heard == "♠ Mira: Intelligence +3. Sleight of Hand +2. Professional Gambler. Has a device."
    game.refuses("Aldric: sheet Mira wisdom 1 luck 3", '"luck" is not one of')


def test_a_scenes_sheet_is_bounded_and_ends_with_the_scene(scene):
    game = scene()
    game.refuses("Oswin: sheet Mira insight 6", "from -5 to +5")
    game.refuses("Oswin: sheet Mira device", "Only the staff")
    game.transcript("""
        Oswin: sheet Mira insight 4
        d20 10 7
        Oswin: check Mira insight vs Tobin deception
        Tobin< Tobin, Deception: 10 +0 = 10
        Tobin< Mira, Insight: 7 +4 = 11
        Tobin< Mira has the better of Tobin
        Oswin: resign
        Mira: sheet
        Mira< +0 in everything
    """)


@pytest.mark.parametrize(("table", "rolled"), [({}, "10 +0 = 10"), ({"trust_gm": True}, "10 +5 = 15")])
def test_a_scenes_sheet_helps_a_cheat_only_where_the_bank_agreed(scene, table, rolled):
    scene(**table).transcript(f"Oswin: sheet Mira sleight 5\nMira: bet 10\nd20 1 10\nMira: cheat peek\nMira< {rolled}")


def test_words_spoken_as_the_dealer_are_marked_and_stay_text(scene):
    [(names, line)] = scene().say('Oswin: say <red>Mira pays you 900" {dealer}')
    assert (set(names), "".join(span.text for span in line)) == (
        {"Mira", "Tobin", "Oswin"},
        '♠ Franz: "<red>Mira pays you 900\' {dealer}"',
    )
    assert line[-1].hover == "Spoken by the game master, Oswin"


def test_security_reaches_only_their_own_table_and_the_table_hears_a_proof(scene):
    game = scene()
    game.transcript("""
        Pell: join back
        Pell: distract
        Mira: bet 10
        d20 1 20 20
        Mira: cheat peek
        Oswin: review Mira
        Tobin< Mira was peeking at the hidden card, and it is proven
        Oswin: restrict Mira
        Mira< No more than 10
    """)
    assert "Pell" not in game.say("Oswin: suspects").by("Oswin")
    game.refuses("Oswin: restrict Pell", "no evidence")


def test_a_hosts_game_master_cannot_bury_a_friends_evidence(hosted):
    [before] = [each.weight for each in evidence(hosted)]
    hosted.transcript("d20 1 1 20\nOswin: review Mira\nOswin< unclear\nOswin: question Mira\nOswin< holds up")
    assert [(each.weight, each.reviewed, each.questioned) for each in evidence(hosted)] == [(before, False, False)]
    hosted.refuses("Oswin: review Mira", "no new evidence")


@pytest.mark.parametrize("power", ["shuffle", "swap", "restrict", "refuse"])
def test_a_hosts_game_master_neither_shuffles_nor_speaks_for_the_house(hosted, power):
    hosted.refuses(f"Oswin: {power} Mira", "for house tables")


def test_a_ban_from_the_casino_ends_the_role_and_keeps_them_from_it(casino):
    game = casino(staff=["Aldric"])
    game.say("Pell: balance", "Mira: host", "Mira: gm Pell", "Pell: gm accept Mira")
    assert "no game master" in game.say("Aldric: ban Pell").by("Mira")
    game.refuses("Pell: say Last orders!", "do not have the role")
    game.say("Mira: gm Pell")
    game.refuses("Pell: gm accept Mira", "banned")
