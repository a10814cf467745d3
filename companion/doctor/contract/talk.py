"""Cases about RCON, the log, chat, places, buttons, bars and dialogs."""

from companion.config.casino import Place
from companion.doctor.contract.trial import NOBODY, Case, Skip, Trial, expect
from companion.minecraft.commands import places, queries, screens, tellraw, triggers
from companion.minecraft.commands.queries import Errand
from companion.minecraft.directory import LOG
from companion.minecraft.log.lines import parse_line
from companion.minecraft.names import target
from companion.text import Span

NO_PLAYER = "No player was found"
NOWHERE = Place(x=29_000_000, y=64, z=29_000_000, radius=1)
LOG_SAMPLE_BYTES = 1 << 16
_NUMBER = 21


def _namespace(trial: Trial) -> Errand[None]:
    trial.server.namespace = namespace = yield from queries.namespace()
    expect(namespace.first or not trial.server.files.is_bukkit(), "Spigot and its forks take `minecraft:list`.")


def _players(trial: Trial) -> Errand[None]:
    online = yield from queries.who_is_online(trial.server.namespace)
    expect(online is not None, "The reply lists every player with their UUID.")
    trial.online = online or {}
    names = [name.lower() for name in trial.online.values()]
    expect(trial.wanted_player is None or trial.wanted_player.lower() in names, "PLAYER is online.")


def _test(trial: Trial) -> Errand[None]:
    expect((yield from queries.test(queries.ANYONE)) is not None, "A lone condition passes or fails.")
    near = f"entity @a[name={NOBODY},distance=..1]"
    for start, condition in [
        (places.at(NOWHERE), near),
        ("execute", f"entity @a[name={NOBODY},nbt=!{{Inventory:[]}}]"),
    ]:
        expect((yield f"{start} unless {condition}").startswith("Test passed"), "What is not so passes `unless`.")
    reply = yield f"execute unless {queries.ANYONE}"
    expect(reply.startswith("Test passed") != bool(trial.online), "`unless` passes only if nothing is found.")


def _data(trial: Trial) -> Errand[None]:
    has_data, has_scoreboard = (yield from queries.has_data()), (yield from queries.has_scoreboard())
    trial.is_folia = has_data is False and has_scoreboard is False
    trial.hides_failures = yield from queries.is_silent(f'tellraw {NOBODY} ""')
    trial.needs("data")
    expect(has_data and has_scoreboard, "The server has both `data` and `scoreboard`, or else is Folia.")


def _log(trial: Trial) -> Errand[None]:
    yield from ()
    lines = trial.server.files.direct().read(LOG, LOG_SAMPLE_BYTES).decode(errors="replace").split("\n")
    expect(any(map(parse_line, lines)), "The log can be read, and has lines with a header that we know.")


def _longest_order(trial: Trial) -> Errand[None]:
    trial.needs_failures()
    start = f'tellraw {NOBODY} "'
    reply = yield start.ljust(trial.server.order_bytes - 1, "x") + '"'
    expect(reply.startswith(NO_PLAYER), "The longest order arrives whole.")


def _tellraws(trial: Trial, starts: list[str]) -> Errand[list[str]]:
    """Sends every kind of click and hover."""
    spans = [
        Span("Blackjack Companion  is testing ♠ ", "gold", hover="It changes nothing."),
        Span("[1]", suggest="!bj help"),
        Span("[2]", run=triggers.click_command(0)),
        Span("[3]", link="https://example.org/"),
        *([Span("[4]", copy="21")] if tellraw.room_to_copy(trial.server.release, trial.server.order_bytes) else []),
    ]
    replies = []
    for start in starts:
        for command in tellraw.commands(start, [spans], trial.server.spelling, trial.server.order_bytes):
            replies.append((yield command).strip())
    return replies


def _chat_parses(trial: Trial) -> Errand[None]:
    trial.needs_failures()
    replies = yield from _tellraws(trial, list(tellraw.addressed([NOBODY])))
    expect(set(replies) == {NO_PLAYER}, "The text is taken, and the missing player is named as the fault.")


def _chat_arrives(trial: Trial) -> Errand[None]:
    replies = yield from _tellraws(trial, list(tellraw.addressed([trial.player[1]])))
    expect(not any(replies), "A tellraw that arrives has an empty reply.")


def _chat_to_several(trial: Trial) -> Errand[None]:
    names, most = [NOBODY, f"{NOBODY}2"], trial.server.order_bytes
    near = [places.addressed_near(NOWHERE, names, [*names, f"{NOBODY}3"], room) for room in (most, 0)]
    replies = yield from _tellraws(trial, [*tellraw.addressed(names), *near[0], *near[1]])
    expect(set(replies) <= {"", NO_PLAYER}, "Selectors by name and distance are taken.")


def _sound(trial: Trial) -> Errand[None]:
    reply = yield places.sound(trial.player[1], "minecraft:block.note_block.pling")
    expect(reply.startswith("Played sound"), "The sound is played.")


def _far_away(_trial: Trial) -> Errand[None]:
    expect((yield from places.nearest(NOBODY, [NOWHERE])) == -1, "A test of distance fails aloud.")


def _whereabouts(trial: Trial) -> Errand[None]:
    trial.needs("data")
    place = yield from places.stance(trial.player[1])
    expect(place, "Pos, Dimension and Rotation can be read.")
    expect(
        place and (yield from places.nearest(trial.player[1], [place])) == 0, "They are found near where they stand."
    )


def _game_rules(_trial: Trial) -> Errand[None]:
    for names in (triggers.LOGGING_RULES, triggers.ECHO_RULES):
        expect((yield from triggers.game_rule(names)), f"The rule {' or '.join(names)} can be read.")


def _trigger(trial: Trial) -> Errand[None]:
    trial.needs("scoreboard")
    trial.undo.append(f"scoreboard objectives remove {triggers.OBJECTIVE}")
    expect((yield from triggers.set_up(commands_are_logged=True)) is None, "A trigger can be made and enabled.")
    expect(triggers.enabled((yield triggers.ENABLE)) or not trial.online, "It can be enabled for everyone.")
    expect(not any((yield from triggers.confirm(NOBODY, _NUMBER))), "A score that is not set confirms no click.")


def _click(trial: Trial) -> Errand[None]:
    trial.needs("trigger")
    name = trial.player[1]
    yield f"execute as {target(name)} run {triggers.click_command(_NUMBER).removeprefix('/')}"
    expect((yield from triggers.confirm(name, _NUMBER)) == (_NUMBER, True), "A click sets the score, and locks it.")
    expect((yield from triggers.read_score(name)) == _NUMBER, "The score can be read.")


def _action_bar(trial: Trial) -> Errand[None]:
    [command] = screens.action_bar(trial.player[1], [Span("Blackjack Companion is testing")], trial.server.order_bytes)
    expect(screens.was_shown((yield command)), "The action bar is shown.")


def _boss_bar(trial: Trial) -> Errand[None]:
    trial.needs("bossbar")
    trial.undo += screens.bar_removals(1)
    expect((yield from screens.clean_up_bars()), "Boss bars can be counted.")
    expect((yield screens.add_bar(0, "Test")).startswith("Created custom bossbar"), "One can be made.")
    expect(screens.was_filled((yield screens.fill_bar(0, 0.5))), "It can be filled.")
    for name in (trial.player[1], None) if trial.wanted_player else ():
        expect(screens.was_filled((yield screens.show_bar(0, name))), "It can be shown and hidden.")
    expect((yield screens.bar_removals(1)[0]).startswith("Removed custom bossbar"), "It can be removed.")


def _dialog(trial: Trial) -> Errand[None]:
    if not screens.has_dialogs(trial.server.release):
        raise Skip("Dialogs came with 1.21.6.")
    trial.needs("dialog")
    name = trial.player[1]
    trial.undo.append(close := f"dialog clear {target(name)}")
    shown = yield from screens.show_dialog(screens.slider(name, "Test", "Chips", "Bet", 10, 500, 50))
    yield close
    expect(shown, "The slider is shown.")


CASES = [
    Case("The minecraft: namespace", "CraftBukkit's CraftServer.setVanillaCommands; Paper's Commands", _namespace),
    Case("Who is online", "ListPlayersCommand", _players),
    Case("A test answers", "ExecuteCommand.addConditional", _test),
    Case("The data command", "DataCommands; Folia's Commands", _data),
    Case("The log's headers", "log4j2.xml of the game, Paper and Forge", _log),
    Case("The longest order", "RconClient.run", _longest_order),
    Case("Chat parses", "TellRawCommand, ClickEvent, HoverEvent", _chat_parses),
    Case("Chat arrives", "TellRawCommand", _chat_arrives),
    Case("Chat to several", "EntitySelectorOptions", _chat_to_several),
    Case("A sound", "PlaySoundCommand", _sound),
    Case("Nobody is near", "ExecuteCommand.addConditionals", _far_away),
    Case("Where a player stands", "DataCommands, Entity.saveWithoutId", _whereabouts),
    Case("Game rules", "GameRuleCommand", _game_rules),
    Case("The trigger", "ScoreboardCommand.enableTrigger", _trigger),
    Case("A button's click", "TriggerCommand", _click),
    Case("The action bar", "TitleCommand", _action_bar),
    Case("A boss bar", "BossBarCommands", _boss_bar),
    Case("A dialog", "DialogCommand", _dialog),
]
