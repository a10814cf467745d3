"""Loading config.yaml, with the checks that take more than its own keys: chat formats, languages and aliases."""

from collections.abc import Iterator
from pathlib import Path

from companion.config.reading import read_config
from companion.config.settings import ChatSettings, Config
from companion.minecraft.log.formats import ChatFormat
from companion.yaml_file import Where


def load_config(path: Path) -> Config:
    config, file = read_config(path)
    for each in (config, *config.per_server()):
        parent = ("servers", each.server_name, "chat") if each.server_name else ("chat",)
        if mistake := next(_mistakes(each.chat), None):
            raise file.problem((*parent, *mistake[0]), mistake[1])
    return config


def _mistakes(chat: ChatSettings) -> Iterator[tuple[Where, str]]:
    for index, template in enumerate(chat.formats):
        try:
            ChatFormat(template)
        except ValueError as error:
            yield ("formats", index), f"{error}."
    if chat.language != "en" or chat.messages or chat.languages or chat.aliases:
        from companion.chat.catalogue import mistaken_words  # slow to import, and most configs need none of it

        yield from mistaken_words(chat)
