"""`companion init`."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from companion.cli.asking import agreed, answer_to
from companion.cli.remote_login import accepts_public_rcon, log_in, login_settings
from companion.config.address import is_address
from companion.config.flavour import THEMES, read_forms, tidy_title
from companion.daemon.keyboard import has_terminal
from companion.doctor import house, survey
from companion.doctor.essentials import CONFIG, IN_ENGLISH, LOCAL_PREFIXES, Essentials, find_essentials
from companion.doctor.privacy import keep_private
from companion.doctor.quoting import quoted, visible
from companion.doctor.setup import Flavour, RulesChoice, first_config, rcon_properties, server_in, set_properties
from companion.minecraft.files import ServerFiles
from companion.minecraft.remote.access import Unreachable
from companion.minecraft.remote.files import remote_files
from companion.problem import Problem
from companion.runtime.loading import load_config

T = TypeVar("T")

RULES_QUESTION = """\
Which rules should the house deal?
  1  The rules as written. They favour the players, so the house's bank shrinks over time.
  2  The same, but a 21 of three or more cards pays 6:5, which gives the house a small edge.
Type 1 or 2."""


def run_init(directory: str, config: Path, rcon_host: str | None, key_file: Path | None) -> None:
    set_up(directory, config, rcon_host, key_file)
    flag = "" if config == Path("config.yaml") else f' --config "{config}"'
    print(f"Next, with the server up: `companion doctor --listen{flag}`, then `companion run{flag}`.")


def set_up(directory: str, config: Path, rcon_host: str | None, key_file: Path | None = None) -> None:
    if not f"{directory}{rcon_host}".isprintable():
        raise Problem("The directory's name or the RCON host holds a character that is not text.")
    try:
        rcon, login = {"host": quoted(rcon_host)} if rcon_host else {}, {}
        if is_address(directory):
            access = log_in(directory, key_file)
            files, login = remote_files(access).direct(), login_settings(access)
            if accepts_public_rcon(rcon_host or access.address.host):
                rcon["allow_clear_text"] = "true"
        else:
            files = server_in(Path(os.path.expanduser(directory)).resolve())  # noqa: PTH111 (no error for ~nobody)
        found = f"{survey.software(files)} {survey.version(files) or '(version unknown)'}"
        essentials = find_essentials(files)
        print(f"Found {found} in {files.directory}.", *_about(essentials), sep="\n")
        text = partial(first_config, str(files.directory), found, essentials, {"login": login, "rcon": rcon})
        written = _write_config(config, text, secret="password" in login)
        if rcon_properties(files):
            _offer_rcon(files)
        elif files.setting("broadcast-rcon-to-ops", default=True):
            _offer_quiet(files)
    except Unreachable as error:
        raise Problem(str(error)) from None
    except OSError as error:
        raise Problem(f"Cannot use {error.filename or config}: {error.strerror}.") from None
    if not written:
        raise Problem(f"{config} is unchanged. To write a new one beside it, pass --config FILE.", exit_code=1)
    for finding in house.edges(load_config(config)):
        print(f"Warning: {finding.text} {finding.fix}" if finding.fix else finding.text)


def _choose_rules() -> RulesChoice:
    choices = {"1": RulesChoice.AS_WRITTEN, "2": RulesChoice.HOUSE_EDGE, None: RulesChoice.NOT_ASKED}
    answer = answer_to(RULES_QUESTION) if has_terminal() else None
    while answer not in choices:
        answer = answer_to("Type 1 for the rules as written, or 2 for a house edge.")
    return choices[answer]


def _choose_flavour() -> Flavour:
    usual = Flavour()
    return Flavour(
        _ask("Is this a casino or a tavern? Press Enter for casino.", _read_theme, usual.theme),
        _ask("What is the money called, as in `crown, crowns`? Press Enter for chips.", _read_money, usual.currency),
        _ask("What is the table called, as in `The Gilded Boar`? Press Enter for main.", tidy_title, usual.title),
    )


def _ask(question: str, read: Callable[[str], T], usual: T) -> T:
    while answer := answer_to(question):
        try:
            return read(answer)
        except ValueError as error:
            question = f"That {error}. Try again, or press Enter to skip it."
    return usual


def _read_theme(answer: str) -> str:
    if answer.lower() not in THEMES:
        raise ValueError(f"should be {' or '.join(THEMES)}")
    return answer.lower()


def _read_money(answer: str) -> tuple[str, ...]:
    if len(forms := read_forms(answer)) > 2:
        raise ValueError("should be the word for one and the word for more, such as `crown, crowns`")
    return forms


def _about(essentials: Essentials | None) -> list[str]:
    if essentials is None:
        return []
    if not essentials.readable:
        return [f"Found EssentialsX, but cannot read {CONFIG}, so the chat format is a guess."]
    notes = ["Found EssentialsX."]
    if essentials.local_chat:
        notes.append(f"Its local chat makes a leading ! shout, so the prefix is {LOCAL_PREFIXES[0]}.")
    if essentials.translated or (essentials.local_chat and not essentials.locale):
        notes.append(
            f"It speaks {visible(essentials.locale) or 'the language of its machine'}. If that is not English, its "
            f"chat tags and balances differ: `companion doctor --listen` finds the settings, or {IN_ENGLISH}."
        )
    if essentials.shows_nicknames:
        notes.append("Its chat shows nicknames. A player who has one is heard only through /bj and buttons.")
    if not essentials.fully_translated:
        notes.append("One of its chat formats has no template. `companion doctor --listen` can propose one.")
    return notes


def _write_config(path: Path, text_for: Callable[[RulesChoice, Flavour], str], *, secret: bool) -> bool:
    if path.is_dir():
        raise Problem(f"{path} is a directory. Give --config the name of a file.")
    exists = os.path.lexists(path)
    if exists and not agreed(f"{path} exists. Overwrite it?"):
        return False
    text = text_for(_choose_rules(), _choose_flavour() if has_terminal() else Flavour())
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w" if exists else "x", encoding="utf-8") as file:
        if secret:
            keep_private(path)
        file.write(text)
    print(f"Wrote {path}.")
    return True


def _offer_rcon(files: ServerFiles) -> None:
    print(f"RCON is off, and the companion speaks through it. {files.properties_path} needs:")
    _offer(files, rcon_properties(files))
    print("RCON gives full control of the server: keep its port closed in the firewall.")


def _offer_quiet(files: ServerFiles) -> None:
    print("RCON commands echo to ops, so players get no action bar or turn clock.", end=" ")
    print(f"For those, {files.properties_path} needs:")
    _offer(files, {"broadcast-rcon-to-ops": "false"})


def _offer(files: ServerFiles, needed: dict[str, str]) -> None:
    for key, value in needed.items():
        print(f"  {key}={'<a long random password>' if key == 'rcon.password' else value}")
    if not isinstance(files.properties_path, Path):
        print("Set them in your panel, with a port that it has allocated to you, then restart the server.")
    elif agreed("Set these now?"):
        try:
            set_properties(files.properties_path, needed)
        except OSError as error:
            print(f"Cannot write it ({error.strerror}). Set them by hand, then restart the server.")
        else:
            print("Done. Restart the server.")
    else:
        print("Left as it is. Set them by hand, then restart the server.")
