import pytest


@pytest.mark.parametrize(
    ("tampering", "finding"),
    [
        ("UPDATE accounts SET balance = balance + 1 WHERE kind = 'player'", "but its postings come to"),
        ("DELETE FROM postings WHERE reason = 'starting'", "went below zero"),
        ("""UPDATE rounds SET record = replace(record, '"net": 100', '"net": 99')""", "not paid as its record says"),
        ("UPDATE standings SET chips = 5", "standings"),
        ("DELETE FROM rounds", "has no record"),
        ("DELETE FROM documents WHERE kind = 'table'", "for no bet"),
        ("UPDATE documents SET body = 'x' WHERE kind = 'table'", "cannot be read"),
    ],
)
def test_tampering_is_found(casino, tampering, finding):
    game = casino(9, 1, 10, 8, 9, 2, 3)
    game.say("Mira: bet 50", "Mira: bet 50")
    game.ledger.write(tampering)
    assert finding in "\n".join(game.audit())
    game.ledger.rollback()
