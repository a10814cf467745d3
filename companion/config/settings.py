"""config.yaml."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, Self, TypeVar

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
)

from companion.blackjack.rules import Frozen
from companion.chat.catalogue import Languages, check_words, shipped
from companion.chat.language import is_language
from companion.chat.template import BadWording
from companion.config.casino import CasinoSettings, Detail, OneOrMore, ShortName
from companion.minecraft.files import ServerFiles
from companion.minecraft.log.formats import ChatFormat
from companion.minecraft.remote.access import PASSWORD_VARIABLE as FILES_PASSWORD_VARIABLE
from companion.minecraft.remote.access import RCON_RISK, Access, Address, is_address, refuse_if_public
from companion.minecraft.remote.files import remote_files
from companion.problem import Problem
from companion.yaml_file import Where, YamlFile

PASSWORD_VARIABLE = "COMPANION_RCON_PASSWORD"
DEFAULT_PORT = 25575
MAX_FORMATS = 32
MAX_SERVERS = 64


def _path(path: Path) -> Path:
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
    return _path(Path(value))


def _host_key(text: str) -> str:
    if not (match := re.fullmatch(r"(SHA256:[A-Za-z0-9+/]{43})=?", text.strip())):
        raise ValueError("should be SHA256: and 43 more characters. Without it, `companion doctor` shows the host's")
    return match[1]


def _template(template: str) -> str:
    return ChatFormat(template).template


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


def _language_code(code: str) -> str:
    if not is_language(code):
        raise ValueError(f"should be a language's code, such as {', '.join(shipped())}")
    return code


def _auto_or_switch(value: object) -> object:
    try:
        return "auto" if value == "auto" else TypeAdapter(bool).validate_python(value)
    except ValueError:
        raise ValueError("should be auto, true or false") from None


Settings = TypeVar("Settings", bound=Frozen)
FilePath = Annotated[Path, AfterValidator(_path)]
Whereabouts = Annotated[Path | Address, PlainValidator(_path_or_address), PlainSerializer(str)]
HostKey = Annotated[str, AfterValidator(_host_key)]
Prefix = Annotated[str, StringConstraints(strip_whitespace=True), AfterValidator(_prefix)]
LanguageCode = Annotated[str, AfterValidator(_language_code)]
Template = Annotated[str, AfterValidator(_template)]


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
    formats: Annotated[tuple[Template, ...], OneOrMore] = Field(
        default=("<{player}> {message}",), max_length=MAX_FORMATS
    )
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
    detail: Detail | None = None

    @property
    def usual_detail(self) -> Detail:
        """A messages file may reword only the full narration, and the brief one would then be in English."""
        return self.detail or ("full" if self.messages else "brief")

    def speaks(self, code: str) -> bool:
        return code in shipped() or code in self.languages

    def language_for(self, chosen: str | None) -> str:
        """A player may have chosen one on another server, or one whose file has gone."""
        return chosen if chosen and self.speaks(chosen) else self.language

    @field_validator("aliases")
    @classmethod
    def _name_commands(cls, aliases: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
        for command, words in aliases.items():
            try:
                check_words("commands", command, list(words))
            except BadWording as error:
                raise ValueError(f"`{command}` {error} (the command comes first, as in `hit: [twist]`)") from None
        return aliases

    @field_validator("prefix")
    @classmethod
    def _some_prefix(cls, prefixes: tuple[str, ...]) -> tuple[str, ...]:
        if not 0 < len(prefixes) <= 8:
            raise ValueError("should list one to eight prefixes")
        return prefixes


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


class Config(CasinoSettings):
    """Whatever deals with one server is handed one of `per_server()`, and reads `server`, `chat` and `files`."""

    server: ServerSettings = Field(default_factory=ServerSettings)
    chat: ChatSettings = Field(default_factory=ChatSettings)
    servers: dict[ShortName, NetworkServer] = Field(default_factory=dict, max_length=MAX_SERVERS)
    data_directory: FilePath = Path("data")
    backups: BackupSettings = Field(default_factory=BackupSettings)
    alerts: AlertSettings = Field(default_factory=AlertSettings)

    @field_validator("servers")
    @classmethod
    def _inherit_chat(cls, servers: dict[str, NetworkServer], info: ValidationInfo) -> dict[str, NetworkServer]:
        shared: ChatSettings = info.data.get("chat") or ChatSettings()
        whole = {}
        for name, server in servers.items():
            own = {key: getattr(server.chat, key) for key in server.chat.model_fields_set}
            whole[name] = server.model_copy(update={"chat": shared.model_copy(update=own)})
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
    def files(self) -> ServerFiles:
        return remote_files(access) if (access := self.access) else ServerFiles(self.server.directory)

    @property
    def access(self) -> Access | None:
        """None for a local directory."""
        directory, login = self.server.directory, self.server.login
        if isinstance(directory, Path):
            return None
        password = login.password.get_secret_value() if login.password else os.environ.get(FILES_PASSWORD_VARIABLE)
        return Access(directory, password, login.key_file, login.host_key, login.allow_clear_text, self.server_key)

    def catalogues(self) -> Languages:
        return Languages(self.chat.language, self.chat.messages, self.chat.languages, self.chat.aliases)


class Login(NamedTuple):
    host: str
    port: int
    password: SecretStr
    source: str  # where the password came from


def load_config(path: Path) -> Config:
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
    for each in (config, *config.per_server()):
        if not each.chat.speaks(each.chat.language):
            where = ("servers", each.server_name) if each.server_name else ()
            cure = f"Choose one of {', '.join(shipped())}, or give it a file under chat.languages."
            raise file.problem((*where, "chat", "language"), f"is not shipped. {cure}")
        if each.chat.messages or each.chat.languages or each.chat.aliases:
            each.catalogues()
    return config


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
        elif key == "languages":
            changed[key] = {code: base / path for code, path in value.items()}
        elif key == "servers":
            changed[key] = {name: _anchored(server, base) for name, server in value.items()}
        elif isinstance(value, Frozen) and key not in CasinoSettings.model_fields:
            changed[key] = _anchored(value, base)
    return settings.model_copy(update=changed)


def rcon_bound(properties: dict[str, str]) -> str:
    """Where RCON listens. Paper's `rcon.ip` overrides `server-ip`, even when it is blank."""
    return properties.get("rcon.ip", properties.get("server-ip", "")).strip()


def rcon_login(config: Config) -> Login:
    """It may wait on a network. Raises FileNotFoundError until the server has written its password down."""
    given, files = config.server.rcon, config.files
    files.refresh()
    properties = files.properties()
    passwords = {
        f"{config.server_key}.rcon.password": given.password.get_secret_value() if given.password else None,
        PASSWORD_VARIABLE: os.environ.get(PASSWORD_VARIABLE),
        str(files.properties_path): properties.get("rcon.password"),
    }
    source, password = next((each for each in passwords.items() if each[1]), ("", None))
    if password is None:
        if not files.has_properties():
            raise FileNotFoundError(f"no password is set, and there is no {files.properties_path} to give one")
        raise Problem(
            f"No RCON password. Set enable-rcon=true and rcon.password in {files.properties_path}, "
            f"or set {config.server_key}.rcon.password or {PASSWORD_VARIABLE}."
        )
    bound, port = rcon_bound(properties), properties.get("rcon.port", "").strip()
    host = given.host or (bound if bound not in ("", "0.0.0.0", "::") else "127.0.0.1")
    if isinstance(files.directory, Address):
        host = given.host or files.directory.host
        if not given.allow_clear_text:
            cure = f"Use a VPN or a tunnel, or accept the risk with {config.server_key}.rcon.allow_clear_text: true."
            refuse_if_public("RCON", host, RCON_RISK, cure)
    configured_port = (
        int(port) if port.isascii() and port.isdigit() and len(port) < 6 and int(port) < 2**16 else DEFAULT_PORT
    )
    return Login(host, given.port or configured_port, SecretStr(password), source)
