"""A theme: a file of wording for each language, and of the blocks that a built table is made of."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from companion.chat.language import is_language, language_of
from companion.chat.language_file import LanguageFile, checked, tree_of, trusted
from companion.config.blocks import BLOCKS
from companion.config.flavour import THEMES, language_code
from companion.problem import Problem
from companion.yaml_file import YamlFile, nearest

KEYS = ("based_on", "looks", "wording")
Looks = Mapping[str, str]  # a block for each part of a built table


class Theme(NamedTuple):
    looks: Looks = MappingProxyType({})
    layers: tuple[tuple[Path, Mapping[str, LanguageFile]], ...] = ()  # each file's wording by language; later ones win

    def wording_in(self, *codes: str) -> list[tuple[Path, LanguageFile]]:
        return [(path, each[code]) for path, each in self.layers for code in dict.fromkeys(codes) if code in each]


NO_THEME = Theme()


def shipped_theme(name: str) -> Path:
    return Path(__file__).with_name("themes") / f"{name}.yaml"


def read_theme(chosen: str) -> Theme:
    """Reads a shipped theme or one of staff's. Raises `Problem` for a fault in theirs."""
    return _read_shipped(chosen) if chosen in THEMES else _read_own(YamlFile(Path(chosen)))


@cache
def _read_shipped(name: str) -> Theme:
    tree = tree_of(path := shipped_theme(name))
    wording = {code: trusted(each) for code, each in tree.get("wording", {}).items()}
    return Theme(tree["looks"], ((path, wording),))


def _read_own(file: YamlFile) -> Theme:
    if not isinstance(file.data, dict):
        raise file.problem((), f"should hold {', '.join(KEYS)}. `companion messages --theme tavern` prints a theme.")
    if unknown := [key for key in file.data if key not in KEYS]:
        raise file.problem((unknown[0],), f"is not a known key. {nearest(unknown[0], KEYS)}")
    if (name := str(file.data.get("based_on") or THEMES[0]).lower()) not in THEMES:
        raise file.problem(("based_on",), f"should be {' or '.join(THEMES)}.")
    base = _read_shipped(name)
    return Theme({**base.looks, **_looks(file, base.looks)}, (*base.layers, (file.path, _wording(file))))


def _section(file: YamlFile, key: str) -> dict[str, object]:
    section = file.data.get(key) or {}
    if not isinstance(section, dict):
        raise file.problem((key,), "should hold keys, indented beneath it")
    return {name: value for name, value in section.items() if value is not None}


def _looks(file: YamlFile, usual: Looks) -> Looks:
    looks = {part: str(block).lower().removeprefix("minecraft:") for part, block in _section(file, "looks").items()}
    for part, block in looks.items():
        if part not in usual:
            raise file.problem(("looks", part), f"is not a part of a table. {nearest(part, usual)}")
        if block not in BLOCKS:  # the game would draw nothing, and say nothing
            advice = nearest(block, BLOCKS).replace("The keys here are", "Some are")
            raise file.problem(("looks", part), f"is not a block that a table can be built of. {advice}")
    return looks


def _wording(file: YamlFile) -> dict[str, LanguageFile]:
    wording = {}
    for key, tree in _section(file, "wording").items():
        if not is_language(code := language_code(key)):
            raise file.problem(("wording", key), "should be a language's code, such as en, with messages beneath it")
        wording[code] = read = checked(file, ("wording", key), tree, language_of(code))
        if read.faults:
            raise Problem("\n".join(read.faults[:10]))
    return wording
