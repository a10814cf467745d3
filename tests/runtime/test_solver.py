import sqlite3

import pytest

from companion.blackjack.rules import Rules
from companion.odds.questions import Edge
from companion.runtime.solver import Solver


def unreadable(_key):
    raise sqlite3.DatabaseError("database disk image is malformed")


@pytest.mark.parametrize(("noted", "edge"), [(lambda _: "0.5", 0.5), (lambda _: "junk", 1.5), (unreadable, 1.5)])
def test_an_edge_that_cannot_be_recalled_is_calculated(noted, edge):
    answers = []
    solver = Solver(lambda _work, then, _linger: then(1.5), noted, lambda *_: None)
    solver.solve(Edge((Rules.of("classic"),)), answers.append)
    assert answers == [edge]
