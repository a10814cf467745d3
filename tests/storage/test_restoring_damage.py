"""An unsound backup may be all that an operator has."""

import shutil

from companion.storage.backup import restore


def test_a_backup_with_a_damaged_table_is_restored_with_its_stakes_returned(casino, tmp_path):
    game = casino(9, 2, 3)
    game.say("Mira: bet 50")
    game.ledger.write("UPDATE documents SET body = x'7b' WHERE kind = 'table'")
    game.ledger.commit()
    game.crash()
    copy = shutil.copy(game.config.data_directory / "ledger.db", tmp_path / "copy.db")
    restore(game.config.data_directory, copy, game.config, despite=lambda _finding: True)
    game.start()
    assert (game.chips("Mira"), game.table()["round"], game.table()["open"]) == (1000, None, False)
