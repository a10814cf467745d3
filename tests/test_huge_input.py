"""No error echoes a huge key or value whole."""

import pytest

from companion.problem import Problem
from companion.runtime.loading import load_config
from companion.storage.state_file import read_state

HUGE = "k" * 200_000


@pytest.mark.parametrize(
    "text",
    [
        "? HUGE\n: 1",
        "HUGE:x\nstaff: [",
        "tables:\n  ? HUGE\n  : {}",
        "tables: {main: {server: HUGE}}",
        "tables: {main: {rules: {preset: HUGE}}}",
        "house: {timezone: HUGE}",
        "house: {bank: HUGE}",
        "chat: {formats: ['{HUGE}']}",
        "chat: {language: HUGE}",
        "chat: {aliases: {bet: ['SPACED']}}",
        "chat: {messages: HUGE}",
        "server: {directory: 'sftp://HUGE'}",
    ],
)
def test_in_the_config(tmp_path, text):
    (path := tmp_path / "config.yaml").write_text(text.replace("HUGE", HUGE).replace("SPACED", "k " * 100_000))
    with pytest.raises(Problem) as refused:
        load_config(path)
    assert len(str(refused.value)) < 2000


def test_in_the_state_file(tmp_path):
    (path := tmp_path / "state.yaml").write_text(f"version: {'9' * 200_000}")
    with pytest.raises(Problem) as refused:
        read_state(path)
    assert len(str(refused.value)) < 2000


def test_in_the_ledger(casino):
    game = casino()
    game.ledger.write("INSERT INTO documents VALUES ('player', ?, '')", HUGE)
    assert 0 < len("".join(game.audit())) < 2000
    game.ledger.rollback()
