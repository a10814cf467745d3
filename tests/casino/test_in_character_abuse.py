"""Playing in character hides no name, and holds no table up."""


def test_a_bedrock_name_with_a_star_is_no_emote(casino):
    game = casino(staff=["Aldric"])
    game.say("*Reed: balance", "Aldric: grant *Reed 300", "Aldric: grant *Reed 5 *bows*")
    assert game.chips("*Reed") == 1305


def test_asking_for_a_card_and_paying_away_its_stake_cannot_go_on_for_ever(casino):
    game = casino(staff=["Aldric"])
    game.say("Tobin: balance", "Oswin: balance", "Mira: balance", "Aldric: take Mira 980", "Aldric: hire Oswin")
    game.say("Oswin: shift start main", "Oswin: shift cards on", "Mira: bet 10")
    game.rolls(5, 5, 6, 10, 10, 10)
    game.say("Oswin: deal", "Mira: double", "Mira: pay Tobin 10", "Oswin: deal", "Tobin: pay Mira 10")
    assert "doubles" in game.say("Mira: double").by("Oswin")
