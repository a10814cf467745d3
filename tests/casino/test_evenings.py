"""Each role's evening, as chat. `Name< text` is part of what Name saw after the line above."""

import pytest
import yaml

STAFF = {"staff": ["Aldric"]}


@pytest.mark.full_chat
def test_a_dealers_evening(casino):
    game = casino(**STAFF, tables={"main": {"wage": 5, "dealer_rounds": 1, "require_dealer": True}})
    game.say("Tobin: balance", "Oswin: balance")
    game.transcript("""
        Mira: bet 50
        Mira< main needs a dealer on shift
        Tobin: shift start
        Tobin< You do not have the role
        Aldric: hire Tobin
        Tobin< Tobin now deals for the house
        Aldric: hire oswin
        Tobin: name "Old Tob"
        Tobin: shift start
        Tobin< Old Tob takes up the cards
        Oswin: shift start main
        Oswin< will be told when it is your turn
        Tobin: bet 10
        Tobin< cannot play at the table where you are on shift
        Tobin: bank take 100
        Tobin< You do not have the role
        Mira: bet 50
        Tobin< When you are ready: [Deal]
        Oswin: deal
        Oswin< You are not dealing this round
        rolls 9 10 9 8
        Tobin: deal
        Mira< Old Tob shows [9]. Mira: [10] [9] = 19
        Tobin: reveal
        Tobin< not waiting to be played
        Tobin: pause
        Mira: stay
        Mira< The table is paused
        wait 180
        Mira< Your move
        Tobin: nudge
        Mira< Old Tob looks at Mira
        Tobin: unseat Mira
        Tobin< will leave once this round is over
        Mira: tip 20
        Tobin< Mira tips Old Tob 20
        Mira: stay
        Tobin< When you are ready: [Reveal]
        Tobin: reveal
        Mira< Old Tob: [9] [8] = 17
        Mira< You are asked to leave main
        Oswin< Oswin takes up the cards
        wait 1
    """)
    state = yaml.safe_load((game.config.data_directory / "state.yaml").read_text())
    assert state["tables"]["main"] == {"dealer": "Oswin", "rotation": ["Oswin", "Tobin"]}
    game.restart()
    game.transcript("""
        Tobin: shift end
        Tobin< Rounds: 1, turnover: 50.
        Tobin< The house: -50. Tips: 20. Wages: 5.
        Mira: bet 50
        rolls 9 10 9 8
        wait 90
        Mira< Oswin is away, so Franz finishes the round
        Mira: stay
        Mira< Franz: [9] [8] = 17
    """)
    assert (game.chips("Tobin"), game.chips("Oswin")) == (1025, 1000)
    assert [record["dealer"]["name"] for record in game.settled] == ["Tobin", "Franz"]
    assert ("Tobin", "unseat Mira") in game.ledger.db.execute("SELECT name, action FROM actions").fetchall()


@pytest.mark.full_chat
def test_franz_finishes_for_a_dealer_who_logs_off(casino):
    game = casino(9, 10, 9, 8, **STAFF)
    game.say("Tobin: hand", "Aldric: hire Tobin", "Tobin: shift start", "Mira: bet 50", "Tobin: deal", "Mira: stay")
    game.say("Tobin: pause")
    assert "19 beats 17" in game.during(lambda: game.world.quit("Tobin")).by("Mira")


def test_a_staff_evening(casino):
    game = casino(**STAFF, house={"floor": 99_000})
    game.say("Mira: balance", "Tobin: balance")
    game.transcript("""
        Aldric: grant Mira 2k
        Mira< Aldric gives Mira 2,000 chips
        rolls 9 10 9
        Mira: bet 500
        Aldric: take Mira 3000
        Aldric< Only 2,500 can be moved: 500 more is at stake
        Aldric: bank take 99000
        Aldric< Only 95,000 can be moved
        Aldric: limit main 100 50
        Aldric< The limits must be in order
        Aldric: limit main 20 1000
        Mira< From its next round, main takes 20 to 1,000
        Aldric: void main the floor caved in
        Mira< Aldric voids the round: "the floor caved in"
        Mira: balance
        Mira< You have 3,000 chips.
        rolls 9 10 9 8
        Mira: bet 1000
        Aldric: close
        Tobin: join
        Tobin< main is closed
        Mira: stay
        Mira< +1,000
        Mira< main has closed
        Aldric< Bets have stopped for the house: its bank is down to its floor
        Aldric: open
        Mira: bet 20
        Mira< The house is taking no bets
        Aldric: bank add 5000
        Aldric< The bank of the house: 104,000, today -1,000
        Aldric: ban Mira counting
        Mira: bet 20
        Mira< You are banned
        Mira: host
        Mira< You are banned
        Aldric: unban Mira
        Aldric: pay off
        Mira: pay Tobin 5
        Mira< switched paying off
        Aldric: grant Mir 5
        Aldric< Nobody called Mir is
    """)
    assert game.settled[0]["void"] == {"reason": "the floor caved in", "by": "Aldric"}


def test_an_owners_evening(casino):
    game = casino(**STAFF)
    game.say("Mira: balance", "Tobin: balance", "Oswin: balance")
    game.transcript("""
        Aldric: found Gilded Mira
        Mira< Mira now owns Gilded
        Mira: bank add 5000
        Mira< Only 1,000 can be moved
        Mira: bank add 900
        Mira< The bank of Gilded: 900
        Mira: bank house
        Mira< That belongs to another house
        Mira: limit main 1 5
        Mira< That belongs to another house
        Mira: limit Gilded 10 5000
        Mira< within 1 to 1,000
        Mira: take Tobin 5
        Mira< You do not have the role
        Mira: grant Tobin 901
        Mira< Only 900 can be moved
        Mira: hire Oswin
        Oswin: shift start main
        Oswin< not a table of the house that hired you
        Tobin: join gilded
        rolls 10 6 10 9
        Tobin: bet 100
        Tobin: stay
        Mira: bank take 1000
        Mira: ban Tobin
        Tobin< You are asked to leave Gilded
        Tobin: join main
        Tobin< You sit at main
        Aldric: close Gilded
        Mira: open Gilded
        Mira< Staff have closed it
        Mira: table add back standard
        Mira< The table back is open
    """)
    status = game.status()
    assert (status["house"], status["players"]["Mira"]) == (100_000, 1100)
    assert status["houses"] == {"Gilded": {"owner": "Mira", "bank": 0}}


@pytest.mark.full_chat
def test_a_roleplayers_evening(casino):
    game = casino()
    game.say("Tobin: balance", "Oswin: balance")
    game.transcript("""
        Mira: name "Lady Mira"
        Tobin: name LADY mira
        Tobin< is taken
        Tobin: name 0swіn
        Tobin< is taken
        Tobin: name Franz
        Tobin< is taken
        Mira: host 10 50 fixed private no doubles slow
        Mira< Friends can !bj join Mira
        Tobin: join Mira
        Tobin< Mira is private
        Mira: invite Tobin
        Tobin< Lady Mira invites you
        Tobin: join Mira
        Tobin< No doubling.
        Tobin< The host always deals and banks
        Mira: invite Oswin
        Oswin: watch Mira
        rolls 9 10 9 8
        Tobin: bet 50
        Oswin< Lady Mira shows [9]. Tobin: [10] [9] = 19
        Mira: unseat Tobin
        Mira< Wait until this round is over
        wait 200
        Tobin: stay
        Mira< You banked the round: -50
        Tobin: pay "Lady Mira" 10
        Mira< Tobin pays you 10
        Tobin: history
        Tobin< #1 Mira: 19 beats 17, +50
        Tobin: stats
        Tobin< Rounds: 1, won: 1, staked: 50.
        Oswin: top
        Oswin< 1. Tobin: 1,040
        Mira: leave
        Tobin< Tobin is now the host
        Tobin: leave
        Oswin< Mira has closed
        Tobin: exclude 7
        Tobin: exclude 1
        Tobin< cannot be cut short
        Tobin: bet 10
        Tobin< Days left: 7
        wait 604800
        Tobin: join
        Tobin< You sit at main
    """)
    assert list(game.status()["tables"]) == ["main"]
    assert game.settled[0]["dealer"]["name"] == "Mira"
