"""`companion init`."""

import os
import re
import secrets
import sys
from pathlib import Path

from companion.config import DEFAULT_PORT, load_config
from companion.doctor import house, survey
from companion.doctor.essentials import CONFIG, LOCAL_PREFIXES, Essentials, find_essentials
from companion.doctor.first_config import first_config
from companion.minecraft.files import ServerFiles
from companion.problem import Problem


def set_up(directory: Path, config: Path, rcon_host: str | None) -> None:
    if not f"{directory}{rcon_host}".isprintable():
        raise Problem("The directory's name or the RCON host holds a character that is not text.")
    try:
        files = _server_in(Path(os.path.expanduser(directory)).resolve())  # noqa: PTH111 (no error for ~nobody)
        found = f"{survey.software(files)} {survey.version(files) or '(version unknown)'}"
        essentials = find_essentials(files)
        print(f"Found {found} in {files.directory}.", *_about(essentials), sep="\n")
        written = _write_config(config, first_config(files.directory, found, essentials, rcon_host))
        _offer_rcon(files)
    except OSError as error:
        raise Problem(f"Cannot use {error.filename or config}: {error.strerror}.") from None
    if not written:
        raise Problem(f"{config} is unchanged. To write a new one beside it, pass --config FILE.", exit_code=1)
    for finding in house.edges(load_config(config)):
        print(f"Warning: {finding.text} {finding.fix}" if finding.fix else finding.text)
    flag = "" if config == Path("config.yaml") else f' --config "{config}"'
    print(f"Next, with the server up: `companion doctor --listen{flag}`, then `companion run{flag}`.")


def _server_in(directory: Path) -> ServerFiles:
    files = ServerFiles(directory)
    if not directory.is_dir():
        raise Problem(f"{directory} is not a directory. Name the one that holds server.properties.")
    if not files.properties_path.exists():
        inner = next(directory.glob("*/server.properties"), None)
        advice = f"Did you mean {inner.parent}?" if inner else "Name the server's directory, and start it once first."
        raise Problem(f"There is no server.properties in {directory}. {advice}")
    files.properties_path.open("rb").close()  # an unreadable file would pass for one with RCON off
    return files


def _about(essentials: Essentials | None) -> list[str]:
    if essentials is None:
        return []
    if not essentials.readable:
        return [f"Found EssentialsX, but cannot read {CONFIG}, so the chat format is a guess."]
    notes = ["Found EssentialsX."]
    if essentials.local_chat:
        notes.append(f"Its local chat makes a leading ! shout, so the prefix is {LOCAL_PREFIXES[0]}.")
    if essentials.shows_nicknames:
        notes.append("Its chat shows nicknames. A player who has one is heard only through /bj and buttons.")
    if not essentials.fully_translated:
        notes.append("One of its chat formats has no template. `companion doctor --listen` can propose one.")
    return notes


def _write_config(path: Path, text: str) -> bool:
    if path.is_dir():
        raise Problem(f"{path} is a directory. Give --config the name of a file.")
    exists = os.path.lexists(path)
    if exists and not _agreed(f"{path} exists. Overwrite it?"):
        return False
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w" if exists else "x", encoding="utf-8") as file:
        file.write(text)
    print(f"Wrote {path}.")
    return True


def _offer_rcon(files: ServerFiles) -> None:
    properties = files.properties()
    if files.setting("enable-rcon", default=False) and properties.get("rcon.password"):
        return
    lines = {"enable-rcon": "true", "broadcast-rcon-to-ops": "false"}
    if not properties.get("rcon.port"):
        lines["rcon.port"] = str(DEFAULT_PORT)
    shown = dict(lines)
    if not properties.get("rcon.password"):
        lines["rcon.password"] = secrets.token_urlsafe(24)
        shown["rcon.password"] = "<a long random password>"
    print(f"RCON is off, and the companion speaks through it. {files.properties_path} needs:")
    print(*(f"  {key}={value}" for key, value in shown.items()), sep="\n")
    if _agreed("Set these now?"):
        try:
            _set_properties(files.properties_path, lines)
        except OSError as error:
            print(f"Cannot write it ({error.strerror}). Set them by hand, then restart the server.")
        else:
            print("Done. Restart the server.")
    else:
        print("Left as it is. Set them by hand, then restart the server.")
    print("RCON gives full control of the server: keep its port closed in the firewall.")


def _set_properties(path: Path, values: dict[str, str]) -> None:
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


def _agreed(question: str) -> bool:
    """Only a yes counts. A script that gives no answer has not agreed."""
    print(f"{question} [y/N] ", end="", flush=True)
    answer = sys.stdin.readline(100) if sys.stdin else ""
    if not (answer.endswith("\n") and sys.stdin.isatty()):
        print()
    return answer.strip().lower() in ("y", "yes")
