"""Every text that players read: messages.yaml, with staff's overrides on top."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from companion.chat.language import Language
from companion.chat.template import BadWording, Template, check, fields_of, parse
from companion.yaml_file import Where, YamlFile, nearest

DEFAULTS = Path(__file__).with_name("messages.yaml")
MAX_LENGTH = 1000
# A key that took over some of an older key's cases, with the same fields. Staff's wording of the older serves both.
SPLIT_FROM = {"pay.sent_plain": "pay.sent"}


class Catalogue(NamedTuple):
    language: Language
    templates: dict[str, list[Template]]  # each key's wordings, of which one is picked at random

    def fields(self, key: str) -> set[str]:
        return {name for template in self.templates[key] for name in fields_of(template)}


def _flat(tree: dict[str, Any], where: Where = ()) -> Iterator[tuple[Where, Any]]:
    for key, value in tree.items():
        if isinstance(value, dict):
            yield from _flat(value, (*where, key))
        else:
            yield (*where, key), value if isinstance(value, list) else [value]


def _key(where: Where) -> str:
    return ".".join(map(str, where))


@cache
def default_catalogue() -> Catalogue:
    tree = yaml.load(DEFAULTS.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return Catalogue(Language("en"), {_key(where): list(map(parse, wordings)) for where, wordings in _flat(tree)})


def load_catalogue(overrides: Path | None) -> Catalogue:
    base = default_catalogue()
    if overrides is None:
        return base
    defaults = base.templates
    file = YamlFile(overrides)
    if not isinstance(file.data or {}, dict):
        raise file.problem((), "should hold message keys, as `companion messages` prints them")
    own: dict[str, list[Template]] = {}
    for where, wordings in _flat(file.data or {}):
        key = _key(where)
        if any(each.startswith(f"{key}.") for each in defaults):
            if wordings == [None]:
                continue
            raise file.problem(where, "is a group of messages; put its keys beneath it")
        if key not in defaults:
            if _key(where[:-1]) in defaults:
                raise file.problem(where[:-1], "should be text. Put it in double quotes.")
            raise file.problem(where, f"is not a message. {nearest(key, defaults)}")
        if key in own:
            raise file.problem(where, "is set twice. Keep one of them.")
        if not wordings or not all(isinstance(each, str) and len(each) <= MAX_LENGTH for each in wordings):
            raise file.problem(where, f"should be text in double quotes, of at most {MAX_LENGTH} characters")
        try:
            own[key] = [parse(each.rstrip("\n")) for each in wordings]
            for template in own[key]:
                check(template, base.fields(key), len(base.language.plural_categories))
        except BadWording as error:
            raise file.problem(where, str(error)) from None
    inherited = {key: own[older] for key, older in SPLIT_FROM.items() if older in own}
    return Catalogue(base.language, defaults | inherited | own)
