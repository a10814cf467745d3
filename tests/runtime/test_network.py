"""One casino over two stand-in servers."""

from itertools import product
from random import Random

import pytest

from companion.casino.table import servers
from companion.cli.rehearsal import fill_pockets
from companion.problem import Problem
from companion.runtime.loading import load_config
from companion.storage.backup import back_up, restore
from tests.harness import uuid_of
from tests.network import Network

TABLES = {"main": {}, "inn": {"server": "town"}}
CASHIER = {"currency": "scoreboard", "allow_player_edge": True}
IN_TOWN = CASHIER | {"servers": "town"}
either_order = pytest.mark.parametrize("join_first", [True, False])


@pytest.fixture
def network(casino):
    def open_network(*rolls, **config):
        game = casino(*rolls, kind=Network, **{"tables": TABLES, **config})
        game.enter("Mira", game.hub)
        game.enter("Tobin", game.town)
        return game

    return open_network


def restart_with(game, **config):
    game.stop()
    game.configure(**config)
    game.start()


def scores(backend):
    return backend.world.objectives["money"].scores


def test_chips_are_shared_and_each_is_told_on_their_own_server(network):
    game = network()
    game.transcript("Mira: pay Tobin 100\n Tobin< 100\n Tobin: balance\n Tobin< 1,100")
    assert not any(text.startswith("tellraw Tobin") for text in game.hub.link.sent)
    assert not any(text.startswith("tellraw Mira") for text in game.town.link.sent)


def test_bet_seats_a_player_on_their_own_server(network):
    game = network(9, 10, 9, 8, 9, 10, 9, 8)
    game.say("Mira: bet 50", "Tobin: bet 20")
    assert (game.table()["seats"], game.table("inn")["seats"]) == (["Mira"], ["Tobin"])
    assert (game.table()["server"], game.table("inn")["server"]) == ("hub", "town")
    assert "main: on hub" in game.say("Tobin: tables").by("Tobin")


def test_another_servers_table_is_out_of_reach(network):
    game = network(tables={"main": {}}, staff=["Tobin"])
    game.say("Tobin: hire Tobin")
    for command in ("join main", "watch main", "place main", "shift start main"):
        game.refuses(f"Tobin: {command}", "main is on the server hub")
    game.refuses("Tobin: bet 50", "No table is near you")


def test_tables_opened_in_game_stay_where_they_were_opened(network):
    game = network(staff=["Tobin"])
    game.say("Tobin: host", "Tobin: table add cellar")
    game.restart()
    assert (game.table("Tobin")["server"], game.table("cellar")["server"]) == ("town", "town")


@pytest.mark.full_chat
def test_a_place_is_in_one_world(network):
    game = network(9, 10, 9, 8, tables={"main": {}, "inn": {"server": "town", "place": [0, 64, 0]}})
    game.enter("Wren", game.hub)
    game.enter("Ysolde", game.town)
    heard = game.say("Tobin: bet 20")
    assert "Tobin" in heard.by("Ysolde")
    assert not heard.by("Wren")
    game.say("Mira: join")
    assert game.table()["seats"] == ["Mira"]


@either_order
def test_a_hand_is_finished_from_the_new_server_and_the_seat_then_given_up(network, join_first):
    game = network(9, 10, 9, 8)
    game.say("Mira: bet 50")
    heard = game.move("Mira", game.town, join_first=join_first)
    [click] = [run for label, run in heard.buttons("Mira").items() if "stay" in label.lower()]
    game.types("Mira", click)
    assert (len(game.settled), game.table()["seats"]) == (1, [])
    game.say("Mira: bet 10")
    assert game.table("inn")["seats"] == ["Mira"]


@either_order
def test_an_undealt_bet_comes_back(network, join_first):
    game = network()
    game.say("Wren: join", "Mira: bet 50")
    game.move("Mira", game.town, join_first=join_first)
    assert (game.table()["seats"], game.table()["bets"], game.chips("Mira")) == (["Wren"], {}, 1000)


def test_a_late_leave_does_not_touch_the_new_bet(network):
    game = network()
    game.say("Tobin: join")
    game.enter("Mira", game.town)
    game.say("Mira: bet 50")
    game.during(lambda: game.hub.world.quit("Mira"))
    assert game.table("inn")["bets"] == {"Mira": 50}


def test_a_visit_that_a_slow_log_reports_late_does_not_lose_the_player(network):
    game = network()
    game.say("Mira: balance")
    game.town.lagging = True
    game.move("Mira", game.town)
    game.move("Mira", game.hub)
    game.town.lagging = False
    game.settle()
    game.wait(3)
    assert "1,000" in game.say("Mira: balance").by("Mira")


@pytest.mark.parametrize("relayed", ["<Mira> !bj pay Tobin 100", "[hub] Mira: !bj pay Tobin 100"])
@pytest.mark.parametrize("was_in_town", [False, True])
def test_relayed_chat_counts_once_and_troubles_nobody(network, caplog, relayed, was_in_town):
    game = network()
    if was_in_town:  # and its leave is yet to be logged
        game.move("Mira", game.town)
        game.enter("Mira", game.hub)
    game.during(lambda: game.hub.world.type("Mira", "!bj pay Tobin 100"))
    assert game.during(lambda: game.town.log("Server thread", relayed)) == []
    assert game.chips("Mira") == 900
    assert "Ignored" not in caplog.text


def test_an_op_rules_only_their_own_servers_tables(network):
    game = network(staff=["Tobin"])
    (game.hub.directory / "ops.json").write_text(f'[{{"uuid": "{uuid_of("Mira")}", "name": "Mira", "level": 4}}]')
    game.say("Tobin: balance", "Mira: balance")
    for command in ("grant Mira 1m", "bank add 5", "cashier open", "table set main 10 50", "close"):
        before = game.books()
        game.say(f"Mira: {command}")
        assert game.books() == before, command
    game.refuses("Mira: close inn", "another house")
    game.say("Mira: close main")
    game.refuses("Mira: bet 50", "closed")


def test_a_ban_holds_everywhere(network):
    game = network(staff=["Mira"])
    game.say("Mira: ban Tobin")
    game.refuses("Tobin: bet 50", "banned")


def test_on_a_network_the_cashier_works_only_where_it_is_told_to(network):
    game = network(cashier=CASHIER, staff=["Mira"])
    fill_pockets(game.town.world, "Tobin", game.config.cashier, 100)
    game.say("Tobin: balance")
    game.refuses("Tobin: buy 30", "cashier is closed")
    assert "cashier.servers" in game.say("Mira: reload").by("Mira")


def test_a_cash_out_is_paid_once_when_its_servers_name_passes_to_another(network):
    game = network(cashier=IN_TOWN, staff=["Tobin"])
    game.town.world.objectives.pop("money", None)
    for backend in (game.hub, game.town):
        fill_pockets(backend.world, "Tobin", game.config.cashier, 0)
    game.say("Tobin: grant Tobin 30")

    def cut(command, run):
        reply = run()
        if "store success" in command:
            raise ConnectionError
        return reply

    game.town.link.tamper = cut
    game.say("Tobin: cashout 30")
    renamed = {"town": {"directory": game.hub.directory}, "city": {"directory": game.town.directory}}
    step = game.loop.committer.step()
    settings = game.config.model_copy(
        update={"servers": {name: game.config.servers["hub"].model_copy(update=keys) for name, keys in renamed.items()}}
    )
    servers.follow_config(step._replace(settings=settings))
    assert (step.state.transfers["1"].server, list(step.state.casino.tallies)) == ("city", ["city"])


def test_an_outage_stops_only_its_own_tables_clocks(network):
    game = network(9, 10, 9, 8, 9, 10, 9, 8)
    game.say("Mira: bet 50", "Tobin: bet 20")
    game.during(game.town.link.drop)
    game.wait(50)
    game.during(game.town.link.connect)
    game.wait(11)
    assert (game.table()["round"], game.table("inn")["round"]["turn"]) == (None, "Tobin")
    game.during(game.town.link.drop)
    game.wait(600)
    assert len(game.settled) == 1
    game.during(game.town.link.connect)
    game.wait(61)
    assert len(game.settled) == 2


def test_a_player_whom_a_crash_sends_to_the_hub_is_heard_there(network):
    game = network(9, 10, 9, 8)
    game.say("Tobin: bet 20")
    game.town.world.crash()
    game.during(game.town.link.drop)
    game.enter("Tobin", game.hub)
    game.say("Tobin: stay", "Tobin: join")
    assert (len(game.settled), game.table()["seats"]) == (1, ["Tobin"])


def test_a_server_that_is_down_at_start_holds_up_no_other(network):
    game = network(9, 10, 9, 8, 9, 10, 9, 8)
    game.say("Tobin: bet 20")
    game.town.starts_up = False
    game.restart()
    game.say("Mira: bet 50", "Mira: stay")
    game.wait(600)
    assert (len(game.settled), game.table("inn")["round"]["turn"]) == (1, "Tobin")
    assert game.during(game.town.link.connect).buttons("Tobin")


def test_each_server_has_its_own_chat_and_version(network):
    servers = {"hub": {}, "town": {"chat": {"formats": ["{player}: {message}"]}}}
    game = network(servers=servers, chat={"prefix": ".bj"}, worlds={"town": {"version": "1.21.8"}})
    assert "1,000" in game.during(lambda: game.town.log("Server thread", "Tobin: .bj balance")).by("Tobin")
    for backend in (game.hub, game.town):
        backend.log_path.write_text("")
    game.restart()
    assert (game.hub.server.version, game.town.server.version) == ("1.21.4", "1.21.8")


def test_money_moves_on_the_server_where_it_was_asked_for(network):
    game = network(cashier=IN_TOWN)
    for backend in (game.hub, game.town):
        fill_pockets(backend.world, "Tobin", game.config.cashier, 100)
    game.say("Tobin: buy 30")
    game.move("Tobin", game.hub)
    game.restart()
    game.wait(1000)
    assert (scores(game.hub)["Tobin"], scores(game.town)["Tobin"], game.chips("Tobin")) == (100, 70, 30)
    assert game.status()["pending"] == []


def test_the_cashier_can_be_kept_to_some_servers(network):
    game = network(cashier={**CASHIER, "servers": "town"})
    game.say("Mira: balance")
    game.refuses("Mira: buy 30", "only on town")


def cut_off_in_mid_purchase(game):
    def cut(command, run):
        if "money" in command:
            raise ConnectionError
        return run()

    fill_pockets(game.town.world, "Tobin", game.config.cashier, 100)
    game.town.link.tamper = cut
    game.say("Tobin: table add cellar", "Tobin: place cellar", "Tobin: buy 30")
    assert [each["server"] for each in game.status()["pending"]] == ["town"]


def test_a_renamed_server_keeps_its_tables_and_transfers(network):
    game = network(cashier=IN_TOWN, staff=["Tobin"])
    cut_off_in_mid_purchase(game)
    restart_with(game, servers={"hub": {}, "city": {}}, cashier=CASHIER | {"servers": "city"})
    assert (scores(game.town)["Tobin"], game.chips("Tobin"), game.table("cellar")["server"]) == (70, 30, "city")
    game.say("Tobin: join")
    assert game.table("cellar")["seats"] == ["Tobin"]


def test_a_removed_servers_tables_pass_to_the_first_and_its_transfers_to_staff(network):
    game = network(cashier=IN_TOWN, staff=["Tobin", "Mira"])
    cut_off_in_mid_purchase(game)
    restart_with(game, servers={"hub": {}}, cashier=CASHIER, staff=["Mira"])
    assert "left the config" in game.say("Mira: pending").by("Mira")
    game.say("Mira: resolve 1 undone", "Mira: join")
    assert (game.table("cellar")["server"], game.table()["seats"]) == ("hub", ["Mira"])
    assert game.status()["pending"] == []


def test_a_transfer_that_a_restore_brings_back_stays_with_its_server(network, tmp_path):
    game = network(cashier=IN_TOWN, staff=["Mira"])
    fill_pockets(game.town.world, "Tobin", game.config.cashier, 100)
    back_up(game.config.data_directory, tmp_path / "backup.db")
    game.say("Tobin: buy 30")
    game.stop()
    restore(game.config.data_directory, tmp_path / "backup.db", game.config)
    game.start()
    game.say("Mira: cashier open", "Tobin: buy 30")
    assert (game.chips("Tobin"), scores(game.town)["Tobin"], game.status()["pending"]) == (60, 40, [])


def test_moving_from_server_to_servers_keeps_everything(casino):
    keys = {"cashier": CASHIER, "staff": ["Mira"]}
    game = casino(9, 10, 9, 8, kind=Network, servers={}, **keys)
    fill_pockets(game.world, "Mira", game.config.cashier, 100)
    game.say("Mira: buy 100", "Mira: place main", "Mira: bet 50")
    before = game.table()
    game.log_path.write_text("")
    restart_with(game, **keys)
    assert (game.table(), game.server.version) == (before | {"server": "hub"}, "1.21.4")
    assert " at 0 64 0" in game.say("Mira: tables").by("Mira")
    game.wait(1000)
    assert (len(game.settled), game.status()["pending"]) == (1, [])


def test_a_reload_moves_a_table_with_its_clock_but_adds_no_server(network):
    game = network(9, 10, 9, 8, staff=["Mira"])
    game.say("Tobin: bet 20")
    game.configure(tables={"main": {}, "inn": {}}, staff=["Mira"])
    assert "reloaded" in game.say("Mira: reload").by("Mira")
    game.during(game.town.link.drop)
    game.wait(200)
    assert len(game.settled) == 1
    game.configure(servers={"hub": {}}, staff=["Mira"])
    assert "needs a restart" in game.say("Mira: reload").by("Mira")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("server: {directory: a}\nservers: {hub: {directory: b}}", "line 1: server: cannot stand beside"),
        ("servers:\n  hub:\n  town:", "line 3: servers.town.directory: is also that of hub"),
        ("servers: {hub: {}}\ntables: {main: {server: twon}}", "line 2: tables.main.server: `twon` is not under"),
        ("cashier: {currency: item, servers: hub}", "cashier.servers: `hub` is not under"),
        ("servers: {hub: {chat: {format: x}}}", "Did you mean `formats`"),
    ],
)
def test_a_mistaken_list_of_servers_is_named(tmp_path, text, why):
    (tmp_path / "config.yaml").write_text(text)
    with pytest.raises(Problem, match=why):
        load_config(tmp_path / "config.yaml")


@pytest.mark.parametrize("seed", range(3))
def test_a_restless_evening_leaves_no_hand_or_transfer_hanging(network, seed):
    tables = {"main": {"pace_seconds": 1}, "inn": {"server": "town", "dealer": "rotating"}}
    game = network(tables=tables, cashier={**CASHIER, "allow_free_chips": True}, house={"starting_chips": 1000})
    chance, names, backends = Random(seed), ["Mira", "Tobin", "Wren", "Ysolde"], [game.hub, game.town]
    for name in names[2:]:
        game.enter(name, game.town)
    for name, backend in product(names, backends):
        fill_pockets(backend.world, name, game.config.cashier, 100)
    for _ in range(200):
        name, backend, luck = chance.choice(names), chance.choice(backends), chance.random()
        if luck < 0.15 and name not in backend.world.online:
            game.move(name, backend, join_first=chance.random() < 0.5)
        elif luck > 0.97:
            game.during(backend.link.drop)
        elif luck > 0.95:
            game.restart()
        elif luck > 0.8 and not backend.link.up:
            game.during(backend.link.connect)
        elif luck > 0.8:
            game.wait(20)
        else:
            game.say(f"{name}: {chance.choice(['bet 10', 'bet 10', 'hit', 'stay', 'buy 5', 'cashout 5', 'watch'])}")
        assert not game.hub.connection.online.keys() & game.town.connection.online.keys()
    game.restart()
    game.wait(2000)
    status = game.status()
    assert game.settled
    assert (game.table()["round"], game.table("inn")["round"], status["pending"]) == (None, None, [])
    money = sum(sum(scores(backend).values()) for backend in backends)
    assert money + status["house"] + sum(status["players"].values()) == 800 + 100_000 + 4000


def test_slash_is_never_taken_for_relayed_chat(network):
    game = network()
    game.hub.world.quit("Mira")
    game.settle()
    log, game.town.world.log = game.town.world.log, lambda *_: None  # her join is missed
    game.town.world.join("Mira")
    heard = game.during(lambda: log("Server thread", "Mira issued server command: /bj balance"))
    assert "1,000 chips" in heard.by("Mira")
