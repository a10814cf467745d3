"""What the system refuses is one line, and no traceback."""

import os
import sys
from pathlib import Path

import pytest

from companion.cli import main
from tests.harness import Casino


@pytest.fixture
def fails(tmp_path, monkeypatch, capsys):
    Casino(tmp_path).stop()
    monkeypatch.chdir(tmp_path)

    def run(*arguments, config=""):
        Path("config.yaml").write_text(config)
        monkeypatch.setattr(sys, "argv", ["companion", *arguments])
        with pytest.raises(SystemExit) as stop:
            main()
        [line] = capsys.readouterr().err.splitlines()
        assert stop.value.code == 2
        return line

    return run


@pytest.mark.parametrize(
    ("arguments", "config", "why"),
    [
        (["statement", "J\udcfcrgen"], "", "is not UTF-8"),
        (["history", "--table", "caf\udce9"], "", "is not UTF-8"),
        (["history", "--since", "2027-01-02", "--until", "2027-01-01"], "", "is later than"),
        (["backup", "x" * 5000], "", "Cannot"),
        (["status", "--config", "x" * 5000], "", "Cannot"),
        (["status"], "server: {log_encoding: idna}", "log_encoding"),
        (["status"], "server: {log_encoding: utf-16}", "log_encoding"),
        (["status"], "server: {log_encoding: hex}", "log_encoding"),
    ],
)
def test_bad_input(fails, arguments, config, why):
    assert why in fails(*arguments, config=config)


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() == 0, reason="needs permissions that bind")
def test_an_unreadable_data_directory(fails, tmp_path):
    (tmp_path / "data").chmod(0)
    line = fails("audit")
    (tmp_path / "data").chmod(0o700)
    assert "Permission denied" in line


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("command", ["audit", "status", "messages"])
def test_output_to_a_full_disk(fails, monkeypatch, command):
    with Path("/dev/full").open("w") as full, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", full)
        assert "No space left" in fails(command)


def test_a_closed_input_is_an_empty_one(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", None)
    monkeypatch.setattr(sys, "argv", ["companion", "verify", "-"])
    with pytest.raises(SystemExit):
        main()
    sys.stdin.close()
    assert "not a proof" in capsys.readouterr().err
