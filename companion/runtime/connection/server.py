"""What the daemon knows about its server, and the settings that follow from it."""

import logging
from collections.abc import Callable
from typing import NamedTuple

from companion.casino.model.actor import Actor, Sureness
from companion.casino.model.messages import Message, message
from companion.chat.catalogue import Languages
from companion.chat.clipboard import Clipboard
from companion.chat.render import Renderer
from companion.chat.vocabulary import Speech
from companion.config.casino import Detail
from companion.config.settings import Config
from companion.minecraft.commands import screens, triggers
from companion.minecraft.commands.queries import Errand, Namespace
from companion.minecraft.commands.tellraw import room_to_copy
from companion.minecraft.log.formats import ChatFormat
from companion.minecraft.rcon.client import MAX_COMMAND_BYTES
from companion.minecraft.reaching import files_of
from companion.minecraft.versions import Spelling
from companion.runtime.connection.capabilities import Capability, Condition, Feature, Verdict
from companion.runtime.signs import Signs

SLASH = "/bj"
VANILLA_CHAT = ("<{player}> {message}",)
log = logging.getLogger(__name__)


class Choices(NamedTuple):
    detail: Detail | None = None
    chat_off: bool = False
    silenced: str | None = None  # a table that they watch with their chat off
    language: str | None = None
    sounds: bool = True


class Server:
    def __init__(
        self,
        config: Config,
        remembered_version: str | None,
        chosen: Callable[[str], Choices] = lambda _: Choices(),
        signs: Signs | None = None,
    ) -> None:
        self._signs, self._titles = signs, signs.titles if signs else dict
        self.version = files_of(config).version() or remembered_version
        self.name = config.server_name
        self.namespace = Namespace()
        self.can = {feature: Capability() for feature in Feature}
        self.order_bytes = MAX_COMMAND_BYTES  # less over a network
        self._saw_command = False
        self.chosen = chosen  # each player's own settings
        self.configure(config)

    def configure(self, config: Config) -> None:
        self._languages = Languages(config.chat, config.house)
        self.looks = self._languages.theme.looks
        self._renderers: dict[str, Renderer] = {}
        for warning in self._languages.warnings:
            log.warning("%s", warning)
        self.config, self.files = config, files_of(config)
        self.formats = [ChatFormat(template) for template in config.chat.formats]
        for each in self.formats:
            if each.open_lead:
                log.warning(
                    "The chat format %r starts with an open slot, which /say or a Discord relay can imitate. "
                    "List its values instead, as in {Knight|Guest}.",
                    each.template,
                )
        self.look_again()

    def look_again(self) -> None:
        """The server's files may have changed while it was down."""
        self._bukkit = bukkit = bool(self.namespace.first) or self.files.is_bukkit()
        self._modded = bool(self.files.glob("mods/*.jar"))
        self.is_offline = not self.files.setting("online-mode", default=True) and self.config.chat.slash is not True
        self.logs_commands = self._saw_command or (bukkit and self.files.logs_commands())
        # A command is logged before a login plugin can cancel it, so offline mode lets anyone be anyone.
        chosen = self.config.chat.slash
        self.slash_allowed = self.files.setting("online-mode", default=True) if chosen == "auto" else chosen
        self._echoes_to_ops = self.files.setting("broadcast-rcon-to-ops", default=True)
        self._destroys_overflow = self.files.destroys_overflow()
        self._renderers.clear()  # the prefix may have changed

    def ruled_out(self, feature: Feature) -> Verdict | None:
        """Returns what the config, the version or the server's files say against a feature, before it is tried."""
        chat, cashier, why = self.config.chat, self.config.cashier, None
        match feature:
            case Feature.BUTTONS | Feature.DIALOGS if chat.buttons != "trigger":
                why = message("off.chosen")
            case Feature.BUTTONS if self.triggers_can_fail and not self.slash_works:
                why = message("off.plugin_scoreboard")  # with /bj, the logged command stands in for the score
            case Feature.DIALOGS if not screens.has_dialogs(self.release):
                why = message("off.no_dialogs")
            case Feature.BARS | Feature.CLOCKS if not chat.bars:
                why = message("off.chosen")
            case Feature.BARS | Feature.CLOCKS if self._echoes_to_ops:
                why = message("off.broadcast")
            case Feature.CASHIER if not self.config.has_cashier_on(self.name):
                why = message("off.chosen")
            case Feature.CASHIER if cashier and cashier.currency == "item" and self._destroys_overflow:
                return Verdict(Condition.OFF, message("off.destroys"))
        return why and Verdict(Condition.OFF, why, expected=True)

    def verdicts(self) -> dict[Feature, Verdict]:
        return {feature: self.ruled_out(feature) or self.can[feature].verdict for feature in Feature}

    def may_try(self, feature: Feature, now: float) -> bool:
        return self.can[feature].may_try(now) and not self.ruled_out(feature)

    def set_up_triggers(self, now: float) -> Errand[None]:
        if not self.ruled_out(Feature.BUTTONS):
            if why := (yield from triggers.set_up(self.logs_commands)):
                self.can[Feature.BUTTONS].failed(why, now, if_ever=why.key == "off.missing")
            else:
                self.can[Feature.BUTTONS].worked()

    def language_of(self, player: str) -> str:
        return self._languages.nearest_to(self.chosen(player).language)

    def speech_of(self, player: str) -> Speech:
        vocabulary = self._languages[self.language_of(player)].vocabulary
        return Speech(vocabulary, self._languages.names, lambda: self._titles().values())

    def renderer_for(self, player: str, table: str | None = None) -> Renderer:
        """Returns how to word things for a player: at this table, or else at their own."""
        renderer = self._renderer(self.language_of(player))
        if renderer.asks_for_dealer and self._signs:
            return renderer.beside(self._signs.dealer(table, player))
        return renderer

    @property
    def renderer(self) -> Renderer:
        """For what everyone sees alike."""
        return self._renderer(self.config.chat.language)

    def plain(self, text: Message) -> str:
        """For the console."""
        return self._renderer("en").plain(text)

    def _renderer(self, code: str) -> Renderer:
        if code not in self._renderers:
            prefix = SLASH if self.slash_works else self.config.chat.prefix[0]
            dealer = self.config.house.dealer_name
            self._renderers[code] = Renderer(self._languages[code], prefix, self.clipboard, self._titles, dealer)
        return self._renderers[code]

    def clipboard(self) -> Clipboard:
        room = room_to_copy(self.release, self.order_bytes)
        return Clipboard(room, self.config.chat.verify_url)

    def saw_command(self) -> None:
        if not self._saw_command:
            self._saw_command = True
            self.look_again()

    @property
    def slash_works(self) -> bool:
        return self.slash_allowed and self.logs_commands

    def speaker_in_chat(self, player: str, *, open_lead: bool = False) -> Actor:
        """Says how sure a name in chat is. Only the game's own chat, or staff's word, rules out a nickname."""
        chat = self.config.chat
        if chat.verified_only:
            return Actor(player, Sureness.DOUBTED, private=False)
        unmodified = not (self._bukkit or self._saw_command or self._modded) and chat.formats == VANILLA_CHAT
        certain = not open_lead and (chat.shows_account_names or unmodified)
        return Actor(player, Sureness.CERTAIN if certain else Sureness.LIKELY, private=False)

    @property
    def triggers_can_fail(self) -> bool:
        bukkit = self._bukkit or self._saw_command
        return bukkit and triggers.can_fail_on_bukkit(self.release)

    @property
    def shows_bars(self) -> bool:
        return not (self.can[Feature.BARS].is_off or self.ruled_out(Feature.BARS))

    @property
    def title(self) -> Message | str:
        return self.name or message("alert.lone_server")

    @property
    def release(self) -> str | None:
        return self.config.server.version or self.version

    @property
    def spelling(self) -> Spelling:
        return Spelling.of(self.release)
