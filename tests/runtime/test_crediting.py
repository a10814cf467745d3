"""Whom the router credits with each line of the log, and how surely. What it hands the lines to is mocked."""

from collections import deque
from unittest.mock import Mock, call

import pytest

from companion.casino import lifecycle
from companion.casino.model.actor import Actor, Sureness
from companion.casino.model.messages import Quoted, message
from companion.config.settings import Config
from companion.runtime.clock import ManualClock
from companion.runtime.connection.log_router import LogRouter
from companion.runtime.connection.roster import Roster
from companion.runtime.connection.server import Choices, Server
from tests.harness import NOON, uuid_of

MIRA, TOBIN, WREN = map(uuid_of, ("Mira", "Tobin", "Wren"))
RANKED = "[{rank}] {player}: {message}"
WREN_LOGS_IN = "Wren[/127.0.0.1:50000] logged in with entity id 7 at (0.5, 64.0, 0.5)"
PAPER, OFFLINE = {"spigot.yml": ""}, {"server.properties": "online-mode=false\n"}


class Listener:
    """Mira and Tobin are on, Tobin speaks German, and Hale is on another server."""

    def __init__(self, directory, files=(), version="1.21.4", **chat):
        for name, text in dict(files).items():
            (directory / name).parent.mkdir(exist_ok=True)
            (directory / name).write_text(text)
        config = Config.model_validate({"server": {"directory": directory}, "chat": chat})
        self.server = Server(config, version, lambda player: Choices(language="de" if player == TOBIN else None))
        self.roster = Roster("", Mock(seen_elsewhere=lambda _server, name: name == "Hale"))
        self.roster.replace({MIRA: "Mira", TOBIN: "Tobin"})
        lines = self.lines = deque()
        backlog = Mock(first=lambda: lines[0] if lines else None, heard_first=lines.popleft, drained=False)
        self.dispatch, self.speaker, self.buttons, self.commands, self.timers, self.casino = (Mock() for _ in range(6))
        self.lifeline = Mock(open=True)
        takers = self.dispatch, self.speaker, self.buttons, self.commands, self.timers
        self.router = LogRouter(
            backlog, self.server, self.roster, *takers, ManualClock(NOON), self.casino, self.lifeline
        )

    def hear(self, *lines):
        self.lines.extend(f"[12:00:00] [Server thread/INFO]: {each}".encode() for each in lines)
        self.router.listen()

    def answer(self, online):
        """The server says who is online, as it was asked to."""
        self.dispatch.start.call_args.args[1](online)
        self.router.listen()

    @property
    def given(self):
        return [each.args for each in self.commands.submit.call_args_list]

    @property
    def talkers(self):
        return [each.args[0] for each in self.timers.chatted.call_args_list if each.args[0] in self.roster.online]

    @property
    def steps(self):
        return [(each.args[0].func, each.args[0].keywords["player"]) for each in self.casino.run.call_args_list]


@pytest.mark.parametrize(
    ("files", "chat", "line", "sure"),
    [
        ({}, {}, "<Mira>", Sureness.CERTAIN),
        (PAPER, {}, "<Mira>", Sureness.LIKELY),
        ({"mods/nicknames.jar": ""}, {}, "<Mira>", Sureness.LIKELY),
        ({}, {"formats": ["{player}: {message}"]}, "Mira:", Sureness.LIKELY),
        (PAPER, {"shows_account_names": True}, "<Mira>", Sureness.CERTAIN),
        (PAPER, {"shows_account_names": True, "formats": [RANKED]}, "[Knight] Mira:", Sureness.LIKELY),
        ({}, {"shows_account_names": True, "verified_only": True}, "<Mira>", Sureness.DOUBTED),
    ],
)
def test_a_name_in_chat_is_certain_only_where_nothing_could_imitate_it(tmp_path, files, chat, line, sure):
    log = Listener(tmp_path, files, **chat)
    log.hear(f"{line} !bj pay Tobin 5")
    assert log.given == [(Actor(MIRA, sure, private=False), "pay Tobin 5")]


def test_a_players_logged_command_shows_that_the_server_has_plugins(tmp_path):
    log = Listener(tmp_path)
    log.hear("CONSOLE issued server command: /bj take Mira 5")
    assert (log.server.speaker_in_chat(MIRA).sure, log.given, list(log.lines)) == (Sureness.CERTAIN, [], [])
    log.hear("Tobin issued server command: /bj hit")
    assert (log.server.speaker_in_chat(MIRA).sure, log.given) == (Sureness.LIKELY, [(Actor(TOBIN), "hit")])


def test_in_offline_mode_a_logged_command_is_not_obeyed(tmp_path, caplog):
    log = Listener(tmp_path, PAPER | OFFLINE)
    log.hear("Mira issued server command: /bj hit")
    assert (log.given, log.speaker.tell.mock_calls) == ([], [call(MIRA, message("trouble.no_slash"))])
    assert caplog.messages[-1].startswith("Ignored /bj from Mira")


@pytest.mark.parametrize("command", ["/trigger", "/minecraft:trigger"])
@pytest.mark.parametrize(
    ("files", "version", "heard"),
    [
        (PAPER, "1.16.5", call.press(MIRA, 7)),
        (PAPER | OFFLINE, "1.16.5", call.wake("Mira", 7)),
        (PAPER, "1.21.4", call.wake("Mira", 7)),
    ],
)
def test_a_logged_click_is_taken_on_trust_only_where_its_score_may_fail(tmp_path, command, files, version, heard):
    log = Listener(tmp_path, files, version)
    log.hear(f"Mira issued server command: {command} bj set 7", f"Mira issued server command: {command} other set 7")
    assert log.buttons.mock_calls == [heard]


def test_a_triggers_feedback_is_never_taken_on_trust(tmp_path):
    log = Listener(tmp_path, PAPER, "1.16.5")
    log.hear("[Mira: Triggered [bj] (set value to 7)]")
    assert log.buttons.mock_calls == [call.wake("Mira", 7)]


@pytest.mark.parametrize(
    ("line", "talkers"),
    [
        ("<Mira> hello", [MIRA]),
        ("* Mira waves", [MIRA]),
        ("Mira issued server command: /me waves", [MIRA]),
        ("Mira issued server command: /msg Tobin hello", []),
        ("<Wren> hello", []),
        ("* Wren waves", []),
    ],
)
def test_talk_is_credited_to_whoever_spoke_aloud(tmp_path, line, talkers):
    log = Listener(tmp_path)
    log.hear(line)
    assert (log.talkers, log.given, list(log.lines)) == (talkers, [], [])


def test_only_a_move_may_follow_an_emote_and_it_may_be_in_the_players_language(tmp_path):
    log = Listener(tmp_path)
    log.hear("<Tobin> *nods* !bj karte", "<Mira> *grins* !bj pay Tobin 5")
    assert (log.given, log.talkers) == ([(Actor(TOBIN, private=False), "karte")], [MIRA])
    assert log.speaker.tell.mock_calls == [call(MIRA, message("trouble.emote_first"))]


def test_a_line_that_could_be_anothers_say_is_nobodys(tmp_path, caplog):
    log = Listener(tmp_path, formats=[RANKED])
    log.hear("[Tobin] Mira: !bj pay Tobin 5", "[Tobin] Mira: hello")
    assert (log.given, log.talkers) == ([], [])
    assert caplog.messages[-1] == "Ignored a command: its line could be a /say from Tobin"


@pytest.mark.parametrize("typed", ["!bj hit", "!BJ", "!21 hit"])
def test_a_command_in_an_unknown_format_is_reported_and_not_obeyed(tmp_path, caplog, typed):
    log = Listener(tmp_path, prefix=["!bj", "!21"])
    log.hear(f"Mira » {typed}")
    assert (log.given, log.speaker.tell.mock_calls) == ([], [call(MIRA, message("trouble.unheard"))])
    assert log.casino.alert.mock_calls == [call(message("alert.unheard", shown=Quoted("Mira »")))]
    assert caplog.messages[-1].startswith("Ignored a command: its line fits no entry in chat.formats")


@pytest.mark.parametrize("line", ["[Mira] !bj hit", "* Mira says: !bj hit", "Hale » !bj hit", "<Hale> !bj hit"])
def test_a_say_an_emote_or_another_servers_chat_is_passed_over_in_silence(tmp_path, line):
    log = Listener(tmp_path)
    log.hear(line)
    assert (log.given, log.casino.mock_calls, log.dispatch.mock_calls, list(log.lines)) == ([], [], [], [])


@pytest.mark.parametrize("line", ["<Wren> !bj hit", "Wren issued server command: /bj hit"])
def test_a_strangers_command_waits_for_the_server_to_say_who_they_are(tmp_path, line):
    log = Listener(tmp_path)
    log.hear(line)
    assert log.given == []
    log.answer({WREN: "Wren"})
    assert [(actor.id, typed) for actor, typed in log.given] == [(WREN, "hit")]


@pytest.mark.parametrize("line", ["<{}> !bj hit", "{} issued server command: /bj hit"])
def test_each_unknown_name_is_asked_about_once_and_never_obeyed(tmp_path, caplog, line):
    log = Listener(tmp_path)
    for name in ("Wren", "Reed"):
        log.hear(line.format(name), line.format(name))
        log.answer(dict(log.roster.online))
        assert f"'{name}' is not the name of an online account" in caplog.messages[-1]
    assert (log.given, log.dispatch.start.call_count, list(log.lines)) == ([], 2, [])


def test_a_name_that_has_since_logged_in_is_asked_about_afresh(tmp_path):
    log = Listener(tmp_path)
    log.hear("<Wren> !bj hit")
    log.answer({})
    log.hear(f"UUID of player Wren is {WREN}", WREN_LOGS_IN, "Wren lost connection: Disconnected", "<Wren> !bj hit")
    assert log.dispatch.start.call_count == 2


def test_a_player_comes_and_goes_under_the_uuid_that_was_authenticated(tmp_path):
    log = Listener(tmp_path)
    log.hear(f"UUID of player Wren is {WREN}", WREN_LOGS_IN)
    assert log.roster.ids["Wren"] == WREN
    log.hear("Wren lost connection: Disconnected")
    assert "Wren" not in log.roster.ids
    assert log.steps == [(lifecycle.arrived, WREN), (lifecycle.departed, WREN)]


@pytest.mark.parametrize(("online", "player"), [({WREN: "Wren"}, WREN), (None, uuid_of("cached"))])
def test_a_login_with_no_uuid_takes_the_servers_word_and_then_its_cache(tmp_path, online, player):
    log = Listener(tmp_path, {"usercache.json": f'[{{"name": "Wren", "uuid": "{uuid_of("cached")}"}}]'})
    log.roster.replace({uuid_of("the last to have the name"): "Wren"})
    log.hear(WREN_LOGS_IN)
    assert "Wren" not in log.roster.ids
    log.answer(online)
    assert (log.roster.ids, log.steps, list(log.lines)) == ({"Wren": player}, [(lifecycle.arrived, player)], [])


def test_nothing_is_obeyed_while_the_server_cannot_be_answered(tmp_path):
    log = Listener(tmp_path)
    log.lifeline.open = False
    log.hear("<Mira> !bj hit", "Mira issued server command: /bj hit", "[Mira: Triggered [bj] (set value to 7)]")
    assert (log.given, log.buttons.mock_calls, list(log.lines)) == ([], [], [])


def test_the_servers_own_lines_give_its_version_and_hurry_the_connection(tmp_path):
    log = Listener(tmp_path)
    log.hear("Starting minecraft server version 1.21.8", "RCON running on 0.0.0.0:25575")
    assert (log.server.version, log.casino.mock_calls) == ("1.21.8", [call.note("server_version", "1.21.8")])
    assert log.dispatch.mock_calls == [call.link.hurry()]
