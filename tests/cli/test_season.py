import io
import subprocess
import sys

import pytest

from companion.casino.bank import transfers
from companion.casino.bank.credit import collect
from companion.casino.model.books import THE_CASHIER, Account, wallet
from companion.casino.model.state import Stats
from companion.cli.rehearsal import fill_pockets
from companion.cli.season import start_season
from companion.config.casino import CashierSettings
from companion.problem import Problem
from companion.reports.figures import Figures
from companion.reports.history import Filters, matching
from companion.reports.preview import preview
from companion.reports.when import When
from companion.runtime.new_season import rehearse
from companion.runtime.opening import apply_quietly
from companion.storage.backup import first_finding
from companion.storage.data_directory import locked
from companion.storage.state_file import read_state
from tests.casino.test_record import CHEATS, SWITCH
from tests.harness import NOON, uuid_of
from tests.processes import companion
from tests.storage.tampering import DIES_AT_A_STATEMENT, contents

KILLED_AT = f"""{DIES_AT_A_STATEMENT}
from companion.config.settings import Config
from companion.runtime.new_season import begin

begin(Config.model_validate_json(sys.argv[2]), "Spring", 0, keep_chips=False)
"""


@pytest.fixture
def game(casino):
    """Mira has won, and has a hand in play. Tobin owes, Sela owns a house, and Bram plays for practice."""
    game = casino(staff=["Aldric"], tables={"main": {}, "side": {}})
    game.transcript("""
        rolls 10 10 10 8
        Mira: bet 500
        Mira: stay
        Tobin: join side
        Aldric: take Tobin 1000
        Aldric: credit Tobin 300
        rolls 10 10 8 10
        Tobin: bet 200
        Tobin: stay
        Sela: exclude 30
        Aldric: found den Sela
        Sela: bank add 400
        Bram: host 10 100 solo standard
        Bram: practice 77
        Aldric: ban Tobin
        rolls 10 10 8
        Mira: bet 100
    """)
    return game


def season(game, name="Spring", *, yes=True, keep_chips=False):
    game.stop()
    try:
        start_season(game.config, name, yes=yes, keep_chips=keep_chips)
    finally:
        game.state = read_state(game.config.data_directory / "state.yaml")
        game.heard = game.during(game.start)


def rounds(game, name):
    found = matching(game.ledger, preview(game.config, game.ledger), Filters(when=When(season=name)))
    return [record["round"] for record in found]


def bank_in(game, name):
    step = preview(game.config, game.ledger)
    change = Figures(step, game.ledger, When(season=name).period(step)).flows.banks["house"]
    return change.start, change.lines, change.end


def test_a_season_resets_the_chips_and_keeps_the_rest(game, capsys):
    season(game)
    shown, status = capsys.readouterr().out, game.status()
    assert "from 99,700 to 100,000" in shown and "den goes from 400 to 0" in shown and "written off: 200" in shown
    assert set(status["players"].values()) == {1000}
    assert (status["house"], game.state.house_bank, status["houses"]["den"]["bank"]) == (100_000, 100_000, 0)
    assert game.ledger.balances("debt") == game.ledger.holds() == {}
    assert game.ledger.round(3)["void"]["reason"] == "a new season began"
    assert "the start of a new season, -500" in game.heard.by("Mira")
    mira = game.ledger.peek("player", uuid_of("Mira"))
    assert (mira.stats, mira.winnings, mira.table) == (Stats(), {}, "main")
    game.transcript("""
        Mira: top win
        Mira< Nobody yet
        Bram: balance
        Bram< 10,000 practice
        Aldric: refund 2 Tobin sorry
        Aldric< past season
        Tobin: bet 10
        Tobin< banned
        Sela: bet 10
        Sela< 30
        rolls 10 10 10 8
        Mira: bet 50
        Mira: stay
    """)
    assert (rounds(game, "original"), rounds(game, "spring"), rounds(game, "current")) == ([1, 2, 3], [4], [4])
    assert bank_in(game, "original")[2] == 99_700
    assert bank_in(game, "Spring") == (100_000, [("Rounds", -50)], 99_950)
    assert bank_in(game, None)[1][1:] == [("Rounds", -350), ("Debts written off", -200), ("New seasons", 500)]
    (backup,) = (game.config.data_directory / "backups").iterdir()
    assert first_finding(backup) is None
    with pytest.raises(Problem, match="original, Spring, current"):
        rounds(game, "Winter")


def test_undealt_bets_quick_games_and_shifts_end(casino):
    game = casino(staff=["Aldric"], tables={"main": {"roleplay": ["quick"]}})
    game.say("Sela: balance", "Aldric: hire Sela", "Sela: shift start", "Tobin: join", "Tobin: quick 50")
    game.say("Mira: bet 100")
    assert len(game.ledger.holds()) == 3
    season(game)
    assert game.ledger.holds() == game.ledger.peek("table", "main").dealing.shifts == {}
    assert set(game.status()["players"].values()) == {1000}


def test_a_debt_to_a_player_or_the_cashier_is_written_off(game):
    def owe(step):
        collect(step, uuid_of("Tobin"), wallet(uuid_of("Mira")), 70, 1)
        step.books.post(Account("debt", uuid_of("Tobin"), THE_CASHIER), transfers.CASHIER, 5, "buy 1")

    apply_quietly(game.ledger, game.config, NOON, owe)
    season(game)
    assert game.ledger.balances("debt") == game.ledger.balances("claim") == {}


def test_a_cheat_proven_after_the_reset_has_nothing_to_give_back(casino):
    game = casino(staff=["Aldric"], tables={"main": CHEATS})
    game.transcript(SWITCH)
    season(game)
    game.transcript("d20 20\nAldric: review Mira")
    assert [each.amount for each in game.ledger.peek("sequel", "1").proven.values()] == [0]


def test_the_new_starting_chips_count_as_free_once_there_is_a_cashier(casino):
    game = casino()
    game.say("Mira: balance")
    season(game)
    game.configure(staff=["Mira"], cashier={"currency": "scoreboard", "allow_player_edge": True})
    game.restart()
    assert "Free chips given out before: 1,000" in game.during(game.loop.warn_staff).by("Mira")


def test_a_fair_round_that_is_void_has_its_proof(casino):
    game = casino(tables={"main": {"fair": True}})
    while not game.table()["round"]:
        game.say("Mira: bet 10")
    number = game.table()["round"]["round"]
    season(game)
    assert {"void", "proof"} <= game.ledger.round(number).keys()


def test_with_a_cashier_only_the_statistics_go_and_a_round_in_play_joins_the_new_season(game):
    cashier = {"currency": "scoreboard", "allow_player_edge": True}
    game.configure(staff=["Aldric"], tables={"main": {}, "side": {}}, cashier=cashier)
    before = game.ledger.accounts()
    with pytest.raises(Problem, match="--keep-chips"):
        season(game)
    season(game, keep_chips=True)
    assert game.ledger.accounts() == before
    game.rolls(10)
    assert "Rounds: 1, won: 0" in game.say("Mira: stay", "Mira: stats").by("Mira")
    assert (rounds(game, "original"), rounds(game, "Spring")) == ([1, 2], [3])
    assert bank_in(game, "Spring") == (99_700, [("Rounds", 100)], 99_800)


def test_a_transfer_left_by_a_former_cashier_must_be_resolved(game):
    def strand(step):
        terms = CashierSettings(currency="scoreboard")
        transfers.begin(step, step.state.players[uuid_of("Mira")], terms, 50, buying=False)
        transfers.after_restore(step)

    apply_quietly(game.ledger, game.config, NOON, strand)
    with pytest.raises(Problem, match=r"#1\. .*resolve"):
        season(game)
    game.say("Aldric: resolve 1 undone")
    season(game)
    assert game.chips("Mira") == 1000


@pytest.mark.parametrize(
    ("name", "why"),
    [(" ", "1 to 40"), ("a\x1b", "printable"), ("Current", "meaning"), ("SPRING", "already"), ("Summer", "Nothing")],
)
def test_a_bad_name_or_a_no_changes_nothing(game, monkeypatch, name, why):
    season(game, keep_chips=True)
    before = game.ledger.accounts()
    monkeypatch.setattr(sys, "stdin", io.StringIO("n\n"))
    with pytest.raises(Problem, match=why):
        season(game, name, yes=False)
    assert (game.ledger.accounts(), len(game.ledger.peek("casino", "").seasons)) == (before, 1)


def test_it_is_refused_while_the_daemon_runs(game):
    with locked(game.config.data_directory), pytest.raises(Problem, match="Stop it"):
        start_season(game.config, "Spring", yes=True, keep_chips=False)


def test_a_kill_at_the_last_write_leaves_no_trace(game):
    ledger = game.config.data_directory / "ledger.db"
    game.stop()
    before, config = contents(ledger), game.config.model_dump_json(exclude_unset=True)
    killed = subprocess.run([sys.executable, "-c", KILLED_AT, "DELETE FROM revisions", config], capture_output=True)
    assert killed.returncode and not killed.stderr
    assert contents(ledger) == before
    game.start()


def test_from_the_shell(game):
    game.stop()
    (game.directory / "config.yaml").write_text("tables: {main: {}, side: {}}")
    assert companion("season", "Year 2", typed="y\n", cwd=game.directory).stdout.endswith("Year 2 has begun.\n")
    assert companion("history", "--season", "year 2", cwd=game.directory).stdout == "No rounds.\n"
    game.start()


def test_bought_chips_are_not_wiped_once_the_cashier_is_out_of_the_config(casino):
    game = casino(cashier={"currency": "scoreboard", "allow_player_edge": True})
    fill_pockets(game.world, "Mira", game.config.cashier, 100)
    game.say("Mira: buy 60")
    game.configure()
    game.restart()
    with pytest.raises(Problem, match="Mira 60"):
        rehearse(game.loop.committer.step(), "Spring", keep_chips=False)
