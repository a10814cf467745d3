import pytest

from companion.runtime import new_season
from tests.harness import Casino

DAY, WIN = 86_400, (9, 1, 10, 8)
EDITS = [
    *(f"UPDATE leaders SET {each} = {each} + 999000 WHERE span = 'season'" for each in ("profit", "win", "streak")),
    *(f"UPDATE leaders SET {each} = {each} + 999000 WHERE span != 'season'" for each in ("profit", "win", "streak")),
    "DELETE FROM leaders",
    "INSERT INTO leaders VALUES ('2027-01-11', 'nobody', 5, 5, 1, 1)",
]


@pytest.fixture
def game(tmp_path):
    """It has played on a Sunday in UTC that was Monday in Auckland, and then moved to Honolulu."""
    game = Casino(tmp_path, WIN * 4, house={"timezone": "Pacific/Auckland"})
    game.say("Mira: bet 50")
    game.clock.started += 2 * DAY + 3600
    game.say("Mira: bet 20")
    game.stop()
    game.configure(house={"timezone": "Pacific/Honolulu"})
    game.start()
    game.say("Mira: bet 10")
    yield game
    game.crash()


@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.parametrize("zones", ["noted", "not noted, as by release 1.1.0"])
def test_an_edited_leaderboard_is_found(game, edit, zones):
    if zones != "noted":
        game.ledger.db.execute("DELETE FROM meta WHERE key = 'utc_offsets'")
    assert game.audit() == []
    game.ledger.db.execute(edit)
    assert "leaderboard" in game.audit()[0]


def test_winnings_moved_to_the_next_week_are_found(game):
    game.ledger.db.execute(
        "UPDATE leaders SET profit = profit + iif(span = '2027-01-18', 5, -5) WHERE span LIKE '2027-01-1_'"
    )
    assert len(game.audit()) == 2


def test_a_season_starts_the_count_again(game):
    game.stop()
    new_season.begin(game.config, "Spring", game.clock.utc(), keep_chips=True)
    game.start()
    game.say("Mira: bet 10")
    assert game.audit() == []
