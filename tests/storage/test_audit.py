from pathlib import Path

import pytest

from companion.casino.model.books import Account, outside
from companion.cli.books import run_audit
from companion.problem import Problem
from companion.runtime.loading import load_config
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
        ("UPDATE postings SET time = 'noon'", "a posting has the time 'noon'"),
        ("UPDATE standings SET chips = 5", "standings"),
        ("DELETE FROM standings", "standings"),
        ("INSERT INTO standings VALUES ('nobody', 5)", "standings"),
        ("DELETE FROM accounts WHERE kind = 'player'", "holds 0, but its postings come to"),
        ("INSERT INTO accounts VALUES ('player', 'nobody', '', 5)", "nobody holds 5, but its postings come to 0"),
        ("UPDATE rounds SET record = replace(record, '[1, 10]', '[2, 3]')", "come to lose -50, but the record says"),
        ("UPDATE rounds SET record = replace(record, '[9, 8]', '[9, 7]')", "dealer's cards [9, 7] do not make 17"),
        ("UPDATE rounds SET record = replace(record, '2:1', '3:1')", "come to two-card-21 +150"),
        ("UPDATE rounds SET record = replace(record, 'two-card-21', 'forfeit')", "come to forfeit -50"),
        ("UPDATE rounds SET record = replace(record, 'two-card-21', 'void')", "the record says void +100"),
        ("UPDATE rounds SET record = x'ff'", "round 1: its record cannot be read"),
        ("DELETE FROM round_players", "not in the history"),
        ("UPDATE revisions SET held = '{'", "of state.yaml cannot be read"),
        ("UPDATE postings SET amount = 'x'", "the balances cannot be read to the end"),
        ("UPDATE documents SET body = 'x' WHERE kind = 'player'", "the stored player"),
        ("UPDATE documents SET body = 'x' WHERE kind = 'house'", "the stored house 'house' cannot be read"),
        ("UPDATE documents SET body = 'x' WHERE kind = 'casino'", "the stored casino cannot be read"),
        ("UPDATE documents SET body = '{}' WHERE kind = 'casino'", "has counted 0 rounds"),
        ("DELETE FROM documents WHERE kind = 'casino'", "casino's own document is missing"),
        ("DELETE FROM documents WHERE kind = 'player'", "is missing, though it has chips"),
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


def test_an_unreadable_round_hides_no_later_one(casino):
    game = casino(9, 1, 10, 8, 9, 1, 10, 8)
    game.say("Mira: bet 50", "Mira: bet 50")
    game.ledger.write("UPDATE rounds SET record = iif(number = 1, '{', json_set(record, '$.hands[0].net', 7))")
    assert game.audit()[:2] == ["round 1: its record cannot be read", "round 2 was not paid as its record says"]
    game.ledger.rollback()


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: path.write_bytes(b"")])
def test_a_lost_ledger_does_not_balance(old, lose):
    lose(old / "data" / "ledger.db")
    with pytest.raises(Problem, match=r"state\.yaml but no ledger") as failure:
        run_audit(load_config(old / "config.yaml"))
    assert failure.value.exit_code == 1


def test_damage_to_the_file_fails_the_command(old, capsys):
    spoil_a_page(old / "data" / "ledger.db")
    with pytest.raises(Problem, match="do not balance") as failure:
        run_audit(load_config(old / "config.yaml"))
    assert failure.value.exit_code == 1
    assert "page" in capsys.readouterr().out.lower()
