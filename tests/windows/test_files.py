"""Files as Windows treats them. What is asked of every platform runs on every platform."""

from pathlib import Path

import pytest

from companion.doctor.privacy import keep_private
from companion.minecraft.directory import LOG, LocalDirectory, open_shared
from tests.windows.permissions import is_private


def test_the_server_can_rename_and_delete_a_log_that_is_being_read(tmp_path):
    (log := tmp_path / "Würfel 骰子.log").write_bytes(b"line\r\n\x1a\n")
    with open_shared(log) as file:
        log.rename(tmp_path / "old.log").unlink()
        log.write_bytes(b"new\n")
        assert file.read() == b"line\r\n\x1a\n"


def test_a_read_of_the_log_never_blocks_its_rotation(tmp_path, monkeypatch):
    (tmp_path / "logs").mkdir()
    (log := tmp_path / LOG).write_bytes(b"line\n")

    def open_then_rotate(path):
        file = open_shared(path)
        log.rename(log.with_name("old.log"))
        return file

    monkeypatch.setattr("companion.minecraft.directory.open_shared", open_then_rotate)
    assert (LocalDirectory(tmp_path).read(LOG, 1, 3), log.exists()) == (b"ine", False)


@pytest.mark.parametrize("name", ["latest.log", "logs/latest.log"])
def test_a_missing_log_is_named(tmp_path, name):
    with pytest.raises(FileNotFoundError) as missing:
        open_shared(tmp_path / name)
    assert Path(missing.value.filename) == tmp_path / name


def test_a_config_with_a_password_is_closed_to_other_users(tmp_path):
    with (path := tmp_path / "Würfel 骰子.yaml").open("x") as file:
        path.chmod(0o644)
        assert not is_private(path)
        keep_private(path)
        file.write("s3cret")
    assert (is_private(path), path.read_text()) == (True, "s3cret")
    with pytest.raises(FileNotFoundError):
        keep_private(tmp_path / "missing")
