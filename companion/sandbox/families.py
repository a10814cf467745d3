"""How servers differ, by family and by version. The rest of the sandbox asks for a trait and never for a version."""

import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from companion.sandbox.wording import WORDING

_PATCHES = {13: 2, 14: 4, 15: 2, 16: 5, 17: 1, 18: 2, 19: 4, 20: 6, 21: 11}
RELEASES = (
    *(f"1.{minor}.{patch}".removesuffix(".0") for minor, last in _PATCHES.items() for patch in range(last + 1)),
    *("26.1", "26.2", "26.3"),
)
FAMILIES = {  # the oldest and the newest version of each
    "vanilla": ("1.13", "26.3"),
    "fabric": ("1.14", "26.3"),
    "spigot": ("1.13", "26.3"),
    "paper": ("1.13", "26.2"),
    "purpur": ("1.16.5", "26.2"),
    "folia": ("1.19.4", "26.1"),
    "neoforge": ("1.20.2", "26.2"),
}
_PAPER = ("paper", "purpur", "folia")
_BUKKIT = ("spigot", *_PAPER)


class Trait(NamedTuple):
    """Holds from `since` up to but not including `before`, in these families, or in all if none is named."""

    since: str = "1.13"
    before: str | None = None
    families: tuple[str, ...] = ()


TRAITS = {
    # Syntax
    "dimension_ids": Trait("1.13.1"),  # `execute in` took three bare words at first
    "single_quotes": Trait("1.14"),
    "nbt_queries": Trait("1.14"),  # filters in paths, `data modify` and `execute if data`
    "short_names": Trait(before="1.18"),  # 16 characters for an objective, 40 for a score holder
    "modern_snbt": Trait("1.21.5"),  # escapes, mixed lists, and text as SNBT with snake_case events
    # Text
    "copy_to_clipboard": Trait("1.15"),
    "hex_colours": Trait("1.16"),
    "hover_contents": Trait("1.16", "1.21.5"),
    "clicks_cannot_chat": Trait("1.19.1"),
    "text_fallback": Trait("1.19.4"),
    "strict_text": Trait("1.20.3"),  # a bad colour or event is an error, where it used to be dropped
    # Commands
    "floor_division": Trait("1.13.1"),
    "duplicate_uuid_fails": Trait("1.16.2"),
    "give_limit": Trait("1.17"),
    "give_limit_fails": Trait("26.3"),
    "execute_on_and_loaded": Trait("1.19.4"),
    "modifier_failure_stores": Trait(before="1.20.3"),
    "holders_are_entities": Trait("1.20.3"),  # a score holder's name finds a player, and replies use display names
    "item_components": Trait("1.20.5"),
    "short_playsound": Trait("1.20.5"),
    "dialogs": Trait("1.21.6"),  # with `version` and the `ui` sound source
    "snake_case_rules": Trait("1.21.11"),
    "sounds_stay_in_dimension": Trait("1.21.5"),
    "world_clocks": Trait("26.1"),
    "counts_affected": Trait("26.3"),  # CommandResponseTracker leaves out of a reply each target whose result is 0
    "unchanged_rule_fails": Trait("26.3"),
    # Entities
    "modern_ids": Trait("1.16"),  # a UUID is four ints, and a dimension is a name with its own scale
    "markers": Trait("1.17"),
    "entity_registry": Trait("1.19.3"),
    "displays": Trait("1.19.4"),
    "mannequins": Trait("1.21.9"),
    "block_state_id": Trait("26.3"),
    # Chat and the log
    "signed_chat": Trait("1.19.1"),
    "kicks_at_threshold": Trait("1.21.2"),  # TickThrottler kicks at 200; the plain counter had to pass it
    "separate_spam_counters": Trait("26.2"),
    "system_chat_prefix": Trait("26.3"),
    # Families
    "bukkit": Trait(families=_BUKKIT),  # plugins, spigot.yml, and `minecraft:` at the start of a command
    "paper": Trait(families=_PAPER),
    "squeezes_spaces": Trait("1.17.1", "1.21.6", _PAPER),
    "unknown_command_event": Trait("1.20", None, _PAPER),  # syntax errors take two lines, or none if it is blank
    "blank_hides_failures": Trait("1.20", "1.20.3", _PAPER),  # the same handler then caught every failure
    "one_dispatcher": Trait("1.20.6", None, _PAPER),  # plugins and `minecraft:` work after `run` too
    "logs_world_keys": Trait("26.2", None, _PAPER),
    "spam_exclusions_switch": Trait("26.2", None, _PAPER),
    "give_dropping_switch": Trait(families=("purpur",)),
    "regions": Trait(families=("folia",)),  # lacks REGIONS_LACK, and `clear` counts players
    "line_feeds": Trait(families=("neoforge",)),
    "names_loggers": Trait(families=("neoforge",)),
    "mods": Trait(families=("fabric", "neoforge")),
}
REGIONS_LACK = frozenset({"bossbar", "data", "dialog", "save-all", "scoreboard", "tag", "trigger"})


@cache
def ordinal(version: str) -> tuple[int, ...]:
    """A version in a form that sorts."""
    if not (match := re.match(r"[0-9]+(\.[0-9]+)+", version)):
        raise ValueError(f"{version!r} is not a release of Java Edition")
    return tuple(map(int, match[0].split(".")))


class Rules:
    """One family at one version: `rules["trait"]` says whether a trait holds, and `say` words a reply."""

    def __init__(self, family: str, version: str) -> None:
        if family not in FAMILIES or ordinal(version) < ordinal(FAMILIES[family][0]):
            raise ValueError(f"There is no {family} server for {version}")
        self.family, self.version = family, version
        self._traits = {
            name: family in (families or FAMILIES) and self.reaches(since) and not (before and self.reaches(before))
            for name, (since, before, families) in TRAITS.items()
        }
        self.wording: dict[str, str | None] = {}
        for key, entry in WORDING.items():
            for since, text in ({"1.13": entry} if isinstance(entry, str) else entry).items():
                if self.reaches(since):
                    self.wording[key] = text

    def __getitem__(self, trait: str) -> bool:
        return self._traits[trait]

    def reaches(self, version: str) -> bool:
        return ordinal(self.version) >= ordinal(version)

    def say(self, key: str, *arguments: object) -> str:
        """The English for a translation key. As in the game, a key that the version lacks stands for itself."""
        text = self.wording.get(key)
        return text % arguments[: text.count("%s")] if text else key


@cache
def rules_for(family: str, version: str) -> Rules:
    return Rules(family, version)


def _edges(family: str) -> list[str]:
    """The family's ends, and both sides of each of its own changes. The game's changes count as vanilla's."""
    oldest, newest = FAMILIES[family]
    releases = RELEASES[RELEASES.index(oldest) : RELEASES.index(newest) + 1]
    own = [trait for trait in TRAITS.values() if family in (trait.families or ("vanilla",))]
    changes = {version for trait in own for version in trait[:2]}
    if family == "vanilla":
        changes.update(since for entry in WORDING.values() if isinstance(entry, dict) for since in entry)
    sides = {version for pair in pairwise(releases) if pair[1] in changes for version in pair}
    return sorted({oldest, newest, *sides}, key=ordinal)


EDGES = [(family, version) for family in FAMILIES for version in _edges(family)]
