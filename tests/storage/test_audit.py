import pytest

from companion.casino.model.books import Account, outside
from companion.cli.books import run_audit
from companion.config import load_config
from companion.problem import Problem
from companion.runtime.opening import apply_quietly
from companion.storage.audit import audit
from companion.storage.data_directory import reading
from tests.harness import NOON
from tests.storage.tampering import spoil_a_page, sql


@pytest.mark.parametrize(
    ("tampering", "finding"),
    [
        ("UPDATE accounts SET balance = balance + 1 WHERE kind = 'player'", "but its postings come to"),
        ("DELETE FROM postings WHERE reason = 'starting'", "went below zero"),
        ("""UPDATE rounds SET record = replace(record, '"net": 100', '"net": 99')""", "not paid as its record says"),
        ("UPDATE standings SET chips = 5", "standings"),
        ("DELETE FROM rounds", "has no record"),
        ("UPDATE rounds SET record = '{}'", "record cannot be read"),
        ("UPDATE accounts SET balance = 49 WHERE kind = 'player-hold'", "but its bets need 50"),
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


@pytest.mark.parametrize(
    ("account", "finding"),
    [
        (Account("house-lent", "house"), "the loans of house and its debtors differ by 5"),
        (Account("pending", "someone", "7"), "pending someone 7 holds 5 for no transfer"),
    ],
)
def test_a_posting_that_balances_but_has_no_cause_is_found(casino, account, finding):
    game = casino()
    apply_quietly(game.ledger, game.config, NOON, lambda step: step.books.post(outside("staff"), account, 5, "staff"))
    assert game.audit() == [finding]
    game.ledger.rollback()


@pytest.mark.parametrize(
    ("body", "finding"),
    [
        ("json_set(CAST(body AS TEXT), '$.chips', 26)", "transfer 1 does not hold its 26 chips"),
        ("'x'", "the stored transfer '1' cannot be read"),
    ],
)
def test_a_transfer_that_was_tampered_with_is_found(old, body, finding):
    sql(old / "data" / "ledger.db", f"UPDATE documents SET body = {body} WHERE kind = 'transfer'")
    with reading(old / "data") as ledger:
        assert finding in audit(ledger)


def test_damage_to_the_file_fails_the_command(old, capsys):
    spoil_a_page(old / "data" / "ledger.db")
    with pytest.raises(Problem, match="do not balance") as failure:
        run_audit(load_config(old / "config.yaml"))
    assert failure.value.exit_code == 1
    assert "page" in capsys.readouterr().out.lower()
