"""The console's commands are answered only once their fate is certain."""

import sqlite3

from companion.runtime.answer import Instruction


def give(game, typed, **options):
    answers = []
    game.loop.console.give(Instruction(typed, answers.append, **options))
    return answers


def test_a_command_whose_commit_fails_is_not_called_done(casino, monkeypatch):
    def fail():
        raise sqlite3.OperationalError("disk I/O error")

    game = casino()
    with monkeypatch.context() as patched:
        patched.setattr(game.ledger, "commit", fail)
        answers = give(game, "bank add 5")
        game.tick()
    [answer] = answers
    assert (answer.done, "did not count" in answer.lines[0]) == (False, True)
    game.wait(2)
    assert game.status()["house"] == 100_000


def test_a_command_given_up_during_its_calculation_does_not_run(casino):
    game, wanted = casino(), [True]
    answers = give(game, "table set main classic", is_wanted=lambda: wanted[0])
    game.loop.console.work()
    assert not answers
    wanted[0] = False
    game.settle()
    assert [each.done for each in answers] == [False]
    assert list(game.ledger.role_uses()) == []


def test_commands_that_wait_at_a_stop_are_turned_away(casino):
    game = casino()
    calculating, behind = give(game, "table set main classic"), give(game, "bank add 5")
    game.loop.console.work()
    game.loop.close(game.mail)
    assert [each.done for each in calculating + behind] == [False, False]
    assert list(game.ledger.role_uses()) == []


def test_it_answers_in_english_while_players_hear_their_own_language(casino):
    game = casino(chat={"language": "de"})
    game.say("Mira: balance")
    answers = give(game, "grant Mira 5000")
    assert "Mira 5.000 Chips" in game.during(game.settle).by("Mira")
    assert "5,000 chips" in " ".join(answers[0].lines)
