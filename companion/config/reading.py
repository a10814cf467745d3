"""Reading config.yaml."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from companion.blackjack.rules import Frozen
from companion.config.casino import CasinoSettings
from companion.config.flavour import THEMES
from companion.config.settings import Config, as_path
from companion.problem import Problem
from companion.text import decode
from companion.yaml_file import MAX_BYTES, Where, YamlFile

Settings = TypeVar("Settings", bound=Frozen)


def read_config(path: Path) -> tuple[Config, YamlFile]:
    """Returns the config, and its file, with which to point at a fault that is found later."""
    with suppress(OSError):  # reading it names the cause
        if not path.exists():
            raise Problem(f"There is no {path}. Write one with `companion init SERVER_DIR`, or pass --config FILE.")
    file = YamlFile(path)
    config = file.validate(Config)
    if config.servers and "server" in config.model_fields_set:
        raise file.problem(("server",), "cannot stand beside `servers`. Move its keys to the first of those.")
    config = _anchored(config, path.absolute().parent)
    if mistake := next(_mistaken_servers(config), None):
        raise file.problem(*mistake)
    return config, file


def data_directory_of(path: Path) -> Path:
    """Finds the data directory even if the config has a mistake, which must not keep anyone from the daemon."""
    try:
        return read_config(path)[0].data_directory
    except Problem as problem:
        try:
            given = Config.model_validate({key: value for key, value in _loosely(path) if key == "data_directory"})
        except (OSError, ValueError):
            raise problem from None
        if not (directory := path.absolute().parent / given.data_directory).is_dir():
            raise
        return directory


def _loosely(path: Path) -> list[tuple[object, object]]:
    """Returns the file's top keys and their values, line by line if it is not YAML."""
    with suppress(Problem):
        if isinstance(data := YamlFile(path).data, dict):
            return list(data.items())
    with path.open("rb") as file:
        lines = re.findall(r"(?m)^(\w+): +(.*?)(?: #.*)?$", decode(file.read(MAX_BYTES)))
    return [(key, value.strip().strip("'\"")) for key, value in lines]


def _mistaken_servers(config: Config) -> Iterator[tuple[Where, str]]:
    owners: dict[str, str] = {}
    for name, directory in config.server_directories().items():
        if (owner := owners.setdefault(directory, name)) != name:
            yield ("servers", name, "directory"), f"is also that of {owner}. Each server needs its own."
    named: list[tuple[Where, str | None]] = [
        (("tables", name, "server"), each.server) for name, each in config.tables.items()
    ]
    named += [(("cashier", "servers"), each) for each in (config.cashier.servers if config.cashier else ())]
    for where, server in named:
        if server and server not in config.servers:
            yield where, f"`{server}` is not under `servers`, which lists {', '.join(config.servers) or 'none'}."


def _anchored(settings: Settings, base: Path) -> Settings:
    """With every path in it taken from `base`."""
    changed: dict[str, object] = {}
    for key, value in settings:
        if isinstance(value, Path):
            changed[key] = base / value
        elif key == "theme" and value not in THEMES:
            changed[key] = str(base / as_path(Path(value)))
        elif key == "languages":
            changed[key] = {code: base / path for code, path in value.items()}
        elif key == "servers":
            changed[key] = {name: _anchored(server, base) for name, server in value.items()}
        elif isinstance(value, Frozen) and (key == "house" or key not in CasinoSettings.model_fields):
            changed[key] = _anchored(value, base)
    return settings.model_copy(update=changed)
