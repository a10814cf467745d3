"""What leaves the casino, and who may move a table on."""

import ast
import copy
from pathlib import Path

import companion
from companion.casino.model.facts import Fact, rounds
from companion.casino.table import view
from companion.chat.narrate import NARRATORS

CLASSIC = {"main": {"rules": {"preset": "classic", "cards": "d13"}}}


def facts_of(game, *lines):
    game.notices.clear()
    game.say(*lines)
    return [notice.what for notice in game.notices if isinstance(notice.what, Fact)]


def test_every_fact_is_frozen_and_narrated():
    assert set(Fact.__subclasses__()) == NARRATORS.keys()
    assert all(kind.__dataclass_params__.frozen for kind in NARRATORS)


def test_a_round_leaves_the_casino_as_facts(casino):
    facts = facts_of(casino(10, 6, 9, 8, 4, tables=CLASSIC), "Mira: bet 50", "Mira: hit", "Mira: stay")
    assert [type(each).__name__ for each in facts] == [
        *("SatDown", "Welcomed", "Remarked", "BetPlaced", "Dealt", "TurnBegan", "Prompted"),
        *("Moved", "Prompted", "Moved", "DealerDrew", "Settled", "BetInvited"),
    ]
    dealt = next(each for each in facts if isinstance(each, rounds.Dealt))
    assert dealt.round.hands[0].counted.cards == (10, 6)  # as it was then, though a card has been added since
    assert dealt.round.dealer.counted.cards == (9,)
    assert [(share.net, share.chips) for share in facts[-2].shares] == [(50, 1050)]


def test_showing_a_table_changes_nothing(casino):
    game = casino(10, 6, 9, 8, tables=CLASSIC)
    game.say("Mira: bet 50")
    step = game.loop.committer.step()
    table = step.state.tables["main"]
    table.progress.prompted = 0
    before = copy.deepcopy(table)
    view.show_round(step, table, table.round, table.round.hand.player)
    assert view.of_table(step, table).round.on_turn.player.name == "Mira"
    assert table == before


def test_only_flow_moves_a_table_on():
    writers = set()
    for path in Path(companion.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                target = ast.unparse(node)
                if "progress." in target or target.endswith("table.round"):
                    writers.add(path.name)
    assert writers == {"flow.py"}
