"""The keys of config.yaml that concern servers, chat and files. The casino's own are in `casino`."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    Field,
    PlainSerializer,
    PlainValidator,
    SecretStr,
    StringConstraints,
    TypeAdapter,
    ValidationInfo,
    field_validator,
    model_validator,
)

from companion.blackjack.rules import Frozen
from companion.config.address import PASSWORD_VARIABLE as FILES_PASSWORD_VARIABLE
from companion.config.address import Access, Address, is_address
from companion.config.casino import CasinoSettings, Detail, OneOrMore, ShortName
from companion.config.flavour import language_code

MAX_FORMATS = 32
MAX_SERVERS = 64


def as_path(path: Path) -> Path:
    text = str(path)
    if not text.isprintable():
        raise ValueError("holds a control character. Put a path with backslashes in single quotes")
    # A config written on Windows may be used in a container.
    return Path(os.path.expanduser(text.replace("\\", os.sep)))  # noqa: PTH111


def _path_or_address(value: object) -> Path | Address:
    if isinstance(value, str) and is_address(value):
        return Address.parse(value)
    if not isinstance(value, str | Path):
        raise ValueError("should be a path, or an address such as sftp://USER@HOST:PORT/")
    return as_path(Path(value))


def _host_key(text: str) -> str:
    if not (match := re.fullmatch(r"(SHA256:[A-Za-z0-9+/]{43})=?", text.strip())):
        raise ValueError("should be SHA256: and 43 more characters. Without it, `companion doctor` shows the host's")
    return match[1]


def _prefix(prefix: str) -> str:
    if not 0 < len(prefix) <= 16 or len(prefix.split()) != 1 or not prefix.isprintable():
        raise ValueError("should be one word of at most 16 characters, such as '!bj'")
    if prefix.startswith("/"):
        raise ValueError("should not start with /, which never reaches chat. For /bj, see chat.slash")
    return prefix.lower()


def _page_address(url: str) -> str:
    """Since 1.21.5, a link that Java cannot parse costs the whole message."""
    if len(url) > 200 or not re.fullmatch(r"https?://\w([\w.~:/?@!$&'()*+,;=-]|%[0-9A-Fa-f]{2})*", url, re.ASCII):
        raise ValueError("should be an address such as https://example.org/verify.html: at most 200 characters, no #")
    return url


def _auto_or_switch(value: object) -> object:
    try:
        return "auto" if value == "auto" else TypeAdapter(bool).validate_python(value)
    except ValueError:
        raise ValueError("should be auto, true or false") from None


LanguageCode = Annotated[str, AfterValidator(language_code)]
FilePath = Annotated[Path, AfterValidator(as_path)]
Whereabouts = Annotated[Path | Address, PlainValidator(_path_or_address), PlainSerializer(str)]
HostKey = Annotated[str, AfterValidator(_host_key)]
Prefix = Annotated[str, StringConstraints(strip_whitespace=True), AfterValidator(_prefix)]


class RconSettings(Frozen):
    host: str | None = None
    port: int | None = Field(default=None, ge=1, le=65535)
    password: SecretStr | None = None
    allow_clear_text: bool = False


class LoginSettings(Frozen):
    password: SecretStr | None = None
    key_file: FilePath | None = None
    host_key: HostKey | None = None
    allow_clear_text: bool = False


class ServerSettings(Frozen):
    directory: Whereabouts = Path()
    login: LoginSettings = Field(default_factory=LoginSettings)
    rcon: RconSettings = Field(default_factory=RconSettings)
    version: str | None = Field(default=None, pattern=r"^[0-9]+\.[0-9]+")
    log_encoding: str = "auto"
    rejoin_seconds: float = Field(default=120, ge=0, le=3600)

    @field_validator("log_encoding")
    @classmethod
    def _known_encoding(cls, name: str) -> str:
        try:
            if name == "auto" or b"[\n\xff".decode(name, "replace").startswith("[\n"):
                return name
        except (LookupError, ValueError):
            pass
        raise ValueError("should be auto, or an encoding such as utf-8, cp1252, cp1251 or gbk")


class ChatSettings(Frozen):
    prefix: Annotated[tuple[Prefix, ...], OneOrMore] = ("!bj",)
    formats: Annotated[tuple[str, ...], OneOrMore] = Field(default=("<{player}> {message}",), max_length=MAX_FORMATS)
    slash: Annotated[Literal["auto"] | bool, PlainValidator(_auto_or_switch)] = "auto"
    shows_account_names: bool = False
    verified_only: bool = False
    buttons: Literal["trigger", "suggest"] = "trigger"
    sounds: bool = False
    bars: bool = True
    messages: FilePath | None = None
    language: LanguageCode = "en"
    languages: dict[LanguageCode, FilePath] = Field(default_factory=dict, max_length=32)
    aliases: dict[str, Annotated[tuple[str, ...], OneOrMore]] = Field(default_factory=dict)
    verify_url: Annotated[str, AfterValidator(_page_address)] | None = None
    detail: Detail = "brief"

    @field_validator("prefix")
    @classmethod
    def _some_prefix(cls, prefixes: tuple[str, ...]) -> tuple[str, ...]:
        if not 0 < len(prefixes) <= 8:
            raise ValueError("should list one to eight prefixes")
        return prefixes

    def in_nearest_language(self) -> Self:
        """Returns these settings with `pt` for `pt_BR`, unless that has a file of its own."""
        if "_" not in self.language or self.language in self.languages:
            return self
        return self.model_copy(update={"language": self.language.partition("_")[0]})


class NetworkServer(ServerSettings):
    chat: ChatSettings = Field(default_factory=ChatSettings)


class BackupSettings(Frozen):
    keep: int = Field(default=7, ge=0, le=10_000)


def _webhook(address: SecretStr) -> SecretStr:
    text = address.get_secret_value().strip()
    if not re.fullmatch(r"(https://[A-Za-z0-9.-]+|http://(localhost|127\.0\.0\.1|\[::1\]))(:[0-9]{1,5})?/[!-~]+", text):
        raise ValueError("should be the address that Discord's Copy Webhook URL gives, which starts with https://")
    return SecretStr(text)


class AlertSettings(Frozen):
    webhook: Annotated[SecretStr, AfterValidator(_webhook)] | None = None
    digest: bool = False

    @model_validator(mode="after")
    def _somewhere_to_go(self) -> Self:
        if self.digest and not self.webhook:
            raise ValueError("digest needs a webhook to go to. Set alerts.webhook, or remove alerts.digest")
        return self


class Config(CasinoSettings):
    """Whatever deals with one server is handed one of `per_server()`, and reads `server`, `chat` and `files`."""

    server: ServerSettings = Field(default_factory=ServerSettings)
    chat: ChatSettings = Field(default_factory=ChatSettings)
    servers: dict[ShortName, NetworkServer] = Field(default_factory=dict, max_length=MAX_SERVERS)
    data_directory: FilePath = Path("data")
    backups: BackupSettings = Field(default_factory=BackupSettings)
    alerts: AlertSettings = Field(default_factory=AlertSettings)
    accept_player_edge: bool = False

    @field_validator("chat")
    @classmethod
    def _nearest_language(cls, chat: ChatSettings) -> ChatSettings:
        return chat.in_nearest_language()

    @field_validator("servers")
    @classmethod
    def _inherit_chat(cls, servers: dict[str, NetworkServer], info: ValidationInfo) -> dict[str, NetworkServer]:
        shared: ChatSettings = info.data.get("chat") or ChatSettings()
        whole = {}
        for name, server in servers.items():
            own = {key: getattr(server.chat, key) for key in server.chat.model_fields_set}
            whole[name] = server.model_copy(update={"chat": shared.model_copy(update=own).in_nearest_language()})
        return whole

    def per_server(self) -> list[Self]:
        """This config as each server sees it, with its own `server` and `chat`."""
        return [self.model_copy(update={"server": each, "chat": each.chat}) for each in self.servers.values()] or [self]

    def server_directories(self) -> dict[str, str]:
        return {name: str(each.directory) for name, each in self.servers.items()} or {"": str(self.server.directory)}

    def note_key(self, subject: str) -> str:
        """What the ledger notes of a server is kept under its name."""
        return f"{subject} {self.server_name}".strip()

    def recall(self, subject: str, noted: Callable[[str], str | None]) -> str | None:
        """The first of `servers` inherits what was noted of `server`."""
        return noted(self.note_key(subject)) or (noted(subject) if self.server_name == self.first_server else None)

    @property
    def server_name(self) -> str:
        """Empty where the config has only `server`."""
        return next((name for name, each in self.servers.items() if each is self.server), "")

    @property
    def server_key(self) -> str:
        """Where in the file its settings are, for messages."""
        return f"servers.{self.server_name}" if self.servers else "server"

    @property
    def access(self) -> Access | None:
        """None for a local directory."""
        directory, login = self.server.directory, self.server.login
        if isinstance(directory, Path):
            return None
        password = login.password.get_secret_value() if login.password else os.environ.get(FILES_PASSWORD_VARIABLE)
        return Access(directory, password, login.key_file, login.host_key, login.allow_clear_text, self.server_key)
