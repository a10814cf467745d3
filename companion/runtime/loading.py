"""Loading config.yaml, with the checks that take more than its own keys: chat formats, wording and aliases."""

import os
from collections.abc import Iterator
from pathlib import Path

from companion.config.flavour import THEMES
from companion.config.reading import read_config
from companion.config.settings import Config
from companion.minecraft.log.formats import ChatFormat
from companion.yaml_file import Where


def load_config(path: Path) -> Config:
    config, file = read_config(path)
    for each in (config, *config.per_server()):
        if mistake := next(_mistakes(each), None):
            raise file.problem(*mistake)
    return config


def _mistakes(config: Config) -> Iterator[tuple[Where, str]]:
    """Finds the faults in what one server says and hears. One in a file of messages is raised as a `Problem`."""
    chat, house = config.chat, config.house
    parent = ("servers", config.server_name, "chat") if config.server_name else ("chat",)
    for index, template in enumerate(chat.formats):
        try:
            ChatFormat(template)
        except ValueError as error:
            yield (*parent, "formats", index), f"{error}."
    has_files = chat.messages or chat.languages or house.theme not in THEMES
    if not (has_files or chat.aliases or house.currency or chat.language != "en"):
        return
    # Slow to import, and most configs need none of it.
    from companion.chat.catalogue import Languages, mistaken_words
    from companion.chat.currency import mistaken_currency

    yield from (((*parent, *where), why) for where, why in mistaken_words(chat))
    if not config.server_name:
        yield from ((("house", "currency"), why) for why in mistaken_currency(house.currency or {}, chat.language))
    if house.theme not in THEMES and not os.path.isfile(house.theme):  # noqa: PTH113 (no error for a long name)
        yield ("house", "theme"), f"there is no file {house.theme}."
    if has_files or chat.aliases:
        Languages(chat, house)
