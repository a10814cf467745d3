"""What the daemon knows about its server, and the settings that follow from it."""

from companion.chat.render import Renderer
from companion.config import Config
from companion.minecraft.formats import ChatFormat
from companion.minecraft.tellraw import Spelling


class Server:
    def __init__(self, config: Config, remembered_version: str | None) -> None:
        self.version = config.files.version() or remembered_version
        self.namespace = ""
        self.configure(config)

    def configure(self, config: Config) -> None:
        self.renderer = Renderer(config.catalogue(), config.chat.prefix[0])
        self.config, self.files = config, config.files
        self.formats = [ChatFormat(template) for template in config.chat.formats]

    @property
    def spelling(self) -> Spelling:
        return Spelling.of(self.config.server.version or self.version)
