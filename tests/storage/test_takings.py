"""What `books`, `history` and `disputes` read: its cost, its audit, and its way through upgrades and restores."""

import io
import json
import shutil
from contextlib import closing

import pytest

from companion.casino.model.record import timestamp
from companion.casino.model.takings import Span, Taking
from companion.cli.accounts import carry_accounts
from companion.runtime import new_season
from companion.runtime.loading import load_config
from companion.runtime.opening import open_ledger
from companion.storage import format_2
from companion.storage.audit import audit
from companion.storage.backup import back_up, restore
from tests.casino.test_books import DAY, LOSS, WIN, answer, numbers, open_den, play
from tests.compatibility.test_releases import RELEASES
from tests.harness import NOON, uuid_of
from tests.storage.test_online_mode import mojang, rejoin, set_mode


@pytest.fixture
def game(casino):
    """Mira has lost 50 at den to Tobin's dealing, and disputes it."""
    game = open_den(casino)
    game.rolls(*LOSS)
    game.say("Oswin: hire Tobin", "Oswin: wage den 5", "Tobin: shift start den", "Mira: bet 50", "Tobin: deal")
    game.say("Mira: stay", "Tobin: reveal", "Tobin: shift end", "Mira: dispute lag")
    return game


def steps(game, line):
    """Counts the instructions that SQLite runs for a whole command."""
    game.wait(5)
    game.say(line)
    counted = []
    game.ledger.db.set_progress_handler(lambda: counted.append(1), 1)
    heard = game.say(line)
    game.ledger.db.set_progress_handler(None, 1)
    assert heard.rows(line.partition(":")[0]) > 1, heard
    return len(counted)


def grow(game, added):
    """Adds rounds of Mira's at two houses, and as many tables, dealers, winners, postings and disputes."""
    write, model = game.ledger.write, game.ledger.round(1)
    dispute = game.ledger.document("dispute", game.ledger.document_keys("dispute")[0])
    for number in added:
        house = ("den", "house")[number % 2]
        when = NOON + (number % 3 - 1) * DAY + number // 100
        hands = [model["hands"][0], model["hands"][0] | {"uuid": uuid_of(f"P{number}"), "net": number}]
        record = model | {"round": number, "time": timestamp(when), "table": f"t{number}", "hands": hands}
        record |= {"banker": {"kind": "house", "id": house}, "dealer": {**model["dealer"], "uuid": f"d{number}"}}
        write("INSERT INTO rounds VALUES (?, ?)", number, json.dumps(record))
        write("INSERT INTO round_players VALUES (?, ?)", uuid_of("Mira"), number)
        write("INSERT INTO postings VALUES (NULL, ?, 'house', 'den', '', 'player', 'd', '', 1, 'wage', 1, '')", when)
        write("INSERT INTO documents VALUES ('dispute', ?, ?)", f"{('den', 'bar')[number % 2]}/{number:010}/0", dispute)
    format_2.fill_books(game.ledger.db)
    game.ledger.commit()


def test_the_cost_does_not_grow_with_the_ledger(game, tmp_path):
    asked = [
        *(f"Oswin: books {rest}" for rest in ("today", "week", "season", "season table", "week dealer")),
        *(f"Oswin: history Mira {rest}" for rest in ("", "yesterday", "#100")),
        *(f"Mira: history {rest}" for rest in ("", "today", "#100", "today #100")),
        *("Oswin: disputes", "Aldric: disputes", "Oswin: disputes Mira", "Mira: top today"),
    ]
    back_up(game.config.data_directory, tmp_path / "sound.db")
    for number in range(2, 6000):
        body = game.ledger.document("player", uuid_of("Tobin")).replace(b"Tobin", b"P%d" % number)
        game.ledger.write("INSERT INTO documents VALUES ('player', ?, ?)", uuid_of(f"P{number}"), body)
    costs = []
    for added in (range(2, 120), range(120, 6000)):
        grow(game, added)
        costs.append({line: steps(game, line) for line in asked})
    print(costs)
    assert {line: (small, costs[1][line]) for line, small in costs[0].items() if costs[1][line] > small * 1.05} == {}
    game.stop()
    restore(game.config.data_directory, tmp_path / "sound.db", game.config)  # those rounds were never paid
    game.start()


@pytest.mark.parametrize(
    ("edit", "finding"),
    [
        ("UPDATE takings SET chips = chips + 1 WHERE span = 'season' AND part = 'wages'", "`books`"),
        ("UPDATE takings SET rounds = 2 WHERE span LIKE 'today%' AND part = 'table'", "`books`"),
        ("DELETE FROM takings WHERE span LIKE 'week%'", "`books`"),
        ("UPDATE takings SET chips = 'x'", "takings"),
        ("DELETE FROM timeline", "history"),
        ("UPDATE timeline SET house = 'house'", "history"),
        ("DELETE FROM documents WHERE kind = 'dispute'", "dispute"),
    ],
)
def test_the_audit_finds_an_edit(game, edit, finding):
    game.ledger.write(edit)
    found = game.audit()
    game.ledger.rollback()
    assert finding in found[0]


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_an_older_format_gets_its_books_and_history(release, tmp_path):
    directory = shutil.copytree(release, tmp_path / "release")
    with closing(open_ledger(load_config(directory / "config.yaml"), NOON)) as ledger:
        casino = ledger.peek("casino", "")
        paid = """
            SELECT coalesce(sum(amount * ((target_kind = 'house-hold') - (source_kind = 'house-hold'))), 0)
            FROM postings WHERE reason = 'settle' AND id > ? AND 'house' IN (source_owner, target_owner)
        """
        [chips] = ledger.db.execute(paid, (casino.seasons[-1].after_reset if casino.seasons else 0,)).fetchone()
        assert ledger.takings("house", Span("season"), "play", 1).get("", Taking()).chips == chips
        assert chips or casino.seasons  # which began after the last round
        for player in ledger.document_keys("player"):
            by_time = ledger.rounds_before(player, None, 0, (2**40, 0), 99)
            assert sorted(by_time, key=lambda each: each["round"]) == ledger.last_rounds(player, 99)
        assert audit(ledger) == []


@pytest.mark.parametrize("keep_chips", [True, False])
def test_a_season_starts_the_books_again_and_keeps_the_dispute(game, keep_chips):
    game.rolls(*LOSS)
    game.say("Mira: bet 20")
    game.stop()
    new_season.begin(game.config, "Spring", game.clock.utc(), keep_chips=keep_chips)
    game.start()
    assert answer(game, "Oswin: books")[0] == "Books of den today: +0"
    game.say("Mira: stay")
    assert answer(game, "Oswin: books season")[0].endswith("+20" if keep_chips else ": +0")
    assert ("[Refund]" in answer(game, "Oswin: disputes")[0]) == keep_chips
    assert "dismissed" in game.say("Oswin: dismiss 1 Mira").by("Mira")


def test_a_restore_takes_the_books_and_the_disputes_back_with_the_chips(game, tmp_path):
    before = answer(game, "Oswin: books")
    back_up(game.config.data_directory, tmp_path / "backup.db")
    game.say("Oswin: refund 1 Mira sorry")
    play(game, "Mira", WIN, 10)
    game.stop()
    restore(game.config.data_directory, tmp_path / "backup.db", game.config)
    game.start()
    assert (answer(game, "Oswin: books"), numbers(game.say("Mira: history"), "Mira")) == (before, [1])
    game.say("Oswin: refund 1 Mira sorry")
    assert (game.chips("Mira"), answer(game, "Oswin: disputes")) == (1000, ["No dispute is open."])


def test_carried_accounts_keep_their_rounds_takings_and_dispute(game, monkeypatch):
    set_mode(game.directory, False)
    game.restart()
    game.stop()
    set_mode(game.directory, True)
    monkeypatch.setattr("sys.stdin", io.StringIO())
    carry_accounts(game.config, yes=True)
    game.start()
    game.during(lambda: rejoin(game, mojang, ("Oswin", "Mira", "Tobin")))
    assert numbers(game.say("Oswin: history Mira today"), "Oswin") == [1]
    assert answer(game, "Oswin: books")[-1] == "Dealer Tobin: +50"
    game.refuses("Mira: dispute again", "still open")
    assert "upheld" in game.say("Oswin: refund 1 Mira sorry").by("Mira")
    game.refuses("Mira: dispute again", "already had a refund")
