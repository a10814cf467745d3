"""What `companion init` looks for in a server's directory, and the one change that it offers there."""

import re
import secrets
from pathlib import Path

from companion.config import DEFAULT_PORT
from companion.minecraft.files import PROPERTIES, ServerFiles
from companion.problem import Problem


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
