"""What `companion init` does: switching RCON on, and writing a first config."""

import re
import secrets
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from companion.config.settings import ChatSettings
from companion.doctor.essentials import LOCAL_PREFIXES, Essentials
from companion.doctor.quoting import quoted, quoted_list
from companion.minecraft.files import PROPERTIES, ServerFiles
from companion.minecraft.log.formats import ChatFormat
from companion.minecraft.reaching import DEFAULT_PORT
from companion.problem import Problem

# The version is only a comment: a fixed one would outlive the server's next upgrade, and kill its buttons.
_CONFIG = """\
# Written by `companion init` for {found}. Check it with `companion doctor`.
# Every key has a default; docs/config.md lists them all. Paths are relative to this file.
server:
  directory: {directory}
  # The RCON port and password are read from server.properties.
{sections}
chat:
{chat}

data_directory: data

staff: [] # names or UUIDs; the server's ops count too

house:
{house}  bank: 100000 # the opening balance, used once
  starting_chips: 1000 # given once to each player
  floor: 20000 # at this balance the house stops taking bets and alerts staff
  daily_loss_limit: 20000 # and once it has lost this much in a day
  player_daily_win_limit: 5000
  player_daily_loss_limit: 5000

tables: # the first is the default table
  main:
{title}    dealer: house # or rotating: the players take turns to deal and bank
{rules}
    min_bet: 10
    max_bet: 500
{choice}"""
_AS_WRITTEN = """\
    rules: standard-simplified
    # These rules favour the player; see `companion odds`. Any one of these lines, in place of the above, fixes that:
    #   rules: {pays: {twenty_one: '6:5'}}
    #   rules: {dealer_stands_on: 17}
    #   rules: classic"""
_HOUSE_EDGE = (
    "    rules: {pays: {twenty_one: '6:5'}} # standard-simplified, with one change that gives the house an edge"
)
_ACCEPTED = "\naccept_player_edge: true # you chose to keep the rules as written, so nothing warns of them\n"


class RulesChoice(Enum):
    NOT_ASKED = "not asked"
    AS_WRITTEN = "as written"
    HOUSE_EDGE = "house edge"


class Flavour(NamedTuple):
    theme: str = "casino"
    currency: tuple[str, ...] = ()
    title: str = ""


def server_in(directory: Path) -> ServerFiles:
    files = ServerFiles(directory)
    if not directory.is_dir():
        raise Problem(f"{directory} is not a directory. Name the one that holds server.properties.")
    if not (directory / PROPERTIES).exists():
        inner = next(directory.glob("*/server.properties"), None)
        advice = f"Did you mean {inner.parent}?" if inner else "Name the server's directory, and start it once first."
        raise Problem(f"There is no server.properties in {directory}. {advice}")
    files.read_or_raise(PROPERTIES)  # an unreadable file would pass for one with RCON off
    return files


def rcon_properties(files: ServerFiles) -> dict[str, str]:
    """What server.properties needs for RCON to work; nothing if it is already on."""
    properties = files.properties()
    if files.setting("enable-rcon", default=False) and properties.get("rcon.password"):
        return {}
    needed = {"enable-rcon": "true", "broadcast-rcon-to-ops": "false"}
    if not properties.get("rcon.port"):
        needed["rcon.port"] = str(DEFAULT_PORT)
    if not properties.get("rcon.password"):
        needed["rcon.password"] = secrets.token_urlsafe(24)
    return needed


def set_properties(path: Path, values: dict[str, str]) -> None:
    """In place and as bytes, so that the file keeps its owner, its encoding and every other line."""
    with path.open("r+b") as file:
        text = file.read().decode("latin-1")
        newline = "\r\n" if "\r\n" in text else "\n"
        for key, value in values.items():
            line = f"{key}={value}"
            old = re.compile(rf"(?m)^[ \t]*{re.escape(key)}(?![^\s=:])[^\r\n]*")
            text, replaced = old.subn(line, text)
            if not replaced:
                text += (newline if text and not text.endswith("\n") else "") + line + newline
        file.seek(0)
        file.write(text.encode("latin-1"))
        file.truncate()


def first_config(
    directory: str,
    found: str,
    essentials: Essentials | None,
    sections: dict[str, dict[str, str]],
    rules: RulesChoice,
    flavour: Flavour,
) -> str:
    """`sections` go under `server`, and their values are YAML already."""
    return _CONFIG.format(
        found=found,
        house=f"  theme: {flavour.theme} # casino, tavern, or a theme file of your own\n"
        + (f"  currency: {quoted_list(flavour.currency)}\n" if flavour.currency else "  # currency: [crown, crowns]\n"),
        title=f"    title: {quoted(flavour.title)}\n" if flavour.title else "    # title: The Gilded Boar\n",
        rules=_HOUSE_EDGE if rules is RulesChoice.HOUSE_EDGE else _AS_WRITTEN,
        choice=_ACCEPTED if rules is RulesChoice.AS_WRITTEN else "",
        directory=quoted(directory),
        sections="".join(_section(name, keys) for name, keys in sections.items() if keys),
        chat="\n".join(f"  {line}" for line in _chat(essentials)),
    )


def _section(name: str, keys: dict[str, str]) -> str:
    return f"  {name}:\n" + "".join(f"    {key}: {value}\n" for key, value in keys.items())


def _chat(essentials: Essentials | None) -> list[str]:
    defaults = ChatSettings()
    if essentials and essentials.local_chat:
        lines = [f"prefix: {quoted_list(LOCAL_PREFIXES)} # in EssentialsX local chat, a leading ! shouts"]
    else:
        lines = [f"prefix: {quoted(defaults.prefix[0])}"]
    lines.append("formats: # how the log shows chat; `companion doctor --listen` tests them")
    for template in (essentials and essentials.templates) or defaults.formats:
        advice = " # safer with the first slot's values listed, as in {Knight|Guest}"
        lines.append(f"  - {quoted(template)}{advice if ChatFormat(template).open_lead else ''}")
    if essentials and essentials.shows_nicknames:
        lines.append("# Chat shows nicknames. A player who has one is heard only through /bj and buttons.")
    elif essentials and essentials.readable:
        lines.append("# shows_account_names: true # if no other plugin can change the name in chat")
    return lines
