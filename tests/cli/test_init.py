import re

import pytest

from companion.minecraft.files import ServerFiles
from companion.minecraft.log.formats import ChatFormat, who_said
from companion.minecraft.reaching import rcon_login
from companion.runtime.loading import load_config
from tests.processes import Site, companion, until

RCON_ON = "enable-rcon=true\nrcon.password=hunter2hunter2\n"


@pytest.fixture
def init(tmp_path):
    def run(files=None, *arguments, typed=""):
        for name, content in {"server.properties": RCON_ON, **(files or {})}.items():
            path = tmp_path / "Mira's server" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode("latin-1"))
        return companion("init", "Mira's server", *arguments, typed=typed, cwd=tmp_path)

    return run


def essentials(config, jars=("EssentialsX-2.21.0.jar", "EssentialsXChat-2.21.0.jar")):
    return {"plugins/Essentials/config.yml": config, **{f"plugins/{jar}": "" for jar in jars}}


def heard(config, line):
    said = who_said(line, [ChatFormat(each) for each in config.chat.formats], {"Mira"})
    return said and said.name


def test_the_config_passes_doctor_and_plays(tmp_path):
    with Site(tmp_path) as site:
        site.config = tmp_path / "new" / "casino.yaml"
        result = site.cli("init", site.server.directory)
        assert (result.returncode, result.stderr) == (0, "")
        assert "Vanilla 1.21.4" in result.stdout
        assert site.server.rcon.password not in result.stdout + site.config.read_text()
        assert load_config(site.config).server.version is None  # or an upgrade would kill the buttons
        assert site.cli("doctor").returncode == 0
        site.start()
        site.say("Mira", "balance")
        until(lambda: "1,000 chips" in site.seen("Mira"))


def test_each_suggested_rule_fix_is_a_valid_config(init, tmp_path):
    init()
    path = tmp_path / "config.yaml"
    text, rules = path.read_text(), [load_config(path).tables["main"].rules]
    for fix in re.findall(r"#   (rules: .+)", text):
        path.write_text(text.replace("rules: standard-simplified", fix))
        rules.append(load_config(path).tables["main"].rules)
    assert len({each.model_dump_json() for each in rules}) == 4


@pytest.mark.parametrize(
    ("names", "found"),
    [
        (["bukkit.yml", "spigot.yml"], "Spigot (version unknown)"),
        (["spigot.yml", "config/paper-global.yml", "versions/1.21.4/p.jar", "versions/1.21.11/p.jar"], "Paper 1.21.11"),
        (["config/paper-global.yml", "purpur.yml"], "Purpur"),
        (["config/paper-global.yml", "versions/26.1/folia-26.1.jar"], "Folia 26.1"),
        ([".fabric/x"], "Fabric"),
        (["libraries/net/minecraftforge/x"], "Forge"),
        (["libraries/net/minecraftforge/x", "libraries/net/neoforged/x"], "NeoForge"),
    ],
)
def test_it_names_the_server(init, names, found):
    assert f"Found {found}" in init(dict.fromkeys(names, "")).stdout


@pytest.mark.parametrize(
    ("chat", "line"),
    [
        ("{radius: 100}", "[L] <Mira> .bj hit"),
        ("{radius: 100}", "[Shout] <Mira> bj hit"),
        ("{format: '&7[{GROUP}]&r {DISPLAYNAME}&7:&#aabbcc {MESSAGE}'}", "[Knight] Mira: !bj hit"),
        ("{format: '({USERNAME}) {DISPLAYNAME}: {MESSAGE}'}", "(Mira) ~Duchess: !bj hit"),
        ("{format: '{PREFIX}{DISPLAYNAME}{SUFFIX}: {MESSAGE}'}", "Mira: !bj hit"),
        ("{group-formats: {admins: '{WORLDNAME} [{GROUP}] {USERNAME}: {MESSAGE}'}}", "world [admins] Mira: !bj hit"),
        ("{radius: 9, format: {normal: '{USERNAME}: {MESSAGE}'}}", "[L] Mira: .bj hit"),
    ],
)
def test_essentials_chat_is_heard(init, tmp_path, chat, line):
    assert "EssentialsX" in init(essentials(f"chat: {chat}")).stdout
    config = load_config(tmp_path / "config.yaml")
    assert heard(config, line) == "Mira"
    assert line.split()[-2] in config.chat.prefix
    assert config.chat.prefix[0] == (".bj" if "radius" in chat else "!bj")
    assert not config.chat.shows_account_names


@pytest.mark.parametrize(
    ("files", "told"),
    [
        (essentials("chat: {radius: 100, format: '{USERNAME}: {MESSAGE}'}", ["EssentialsX.jar"]), "nicknames"),
        (essentials("chat: [\n"), "cannot read"),
        (essentials("chat: {format: '{DISPLAYNAME} {MESSAGE}'}"), "has no template"),
        (essentials("- a list"), "Found EssentialsX"),
    ],
)
def test_essentials_settings_that_are_idle_or_unusable_leave_the_defaults(init, tmp_path, files, told):
    assert told in init(files).stdout
    chat = load_config(tmp_path / "config.yaml").chat
    assert (chat.prefix, chat.formats) == (("!bj",), ("<{player}> {message}",))


@pytest.mark.parametrize(("typed", "replaced"), [("", False), ("\n", False), ("no\n", False), ("y\n", True)])
def test_a_config_is_overwritten_only_after_a_yes(init, tmp_path, typed, replaced):
    (tmp_path / "config.yaml").write_text("# mine\n")
    result = init(typed=typed)
    assert "Overwrite it?" in result.stdout
    assert result.returncode == (0 if replaced else 1)
    assert ("# mine" not in (tmp_path / "config.yaml").read_text()) is replaced


@pytest.mark.parametrize("typed", ["", "y\n"])
def test_rcon_lines_are_offered_and_set_only_after_a_yes(init, tmp_path, typed):
    before = "#Minecraft\r\nmotd=caf\xe9\r\nenable-rcon=false\r\nrcon.password=\r\nrcon.port=25999\r\npvp=true"
    result = init({"server.properties": before}, typed=typed)
    assert result.returncode == 0
    assert "  enable-rcon=true\n" in result.stdout
    files = ServerFiles(tmp_path / "Mira's server")
    after = files.properties_path.read_bytes().decode("latin-1")
    if not typed:
        assert after == before
        return
    password = rcon_login(load_config(tmp_path / "config.yaml")).password.get_secret_value()
    assert len(password) == 32
    assert password not in result.stdout
    expected = before.replace("rcon=false", "rcon=true").replace("password=", f"password={password}")
    assert after == expected + "\r\nbroadcast-rcon-to-ops=false\r\n"


@pytest.mark.parametrize("typed", ["", "y\n"])
def test_the_echo_to_ops_is_switched_off_only_after_a_yes(init, tmp_path, typed):
    assert "no action bar" in init(typed=typed).stdout
    added = "broadcast-rcon-to-ops=false\n" if typed else ""
    assert (tmp_path / "Mira's server" / "server.properties").read_text() == RCON_ON + added


def test_an_existing_password_is_kept_and_never_shown(init, tmp_path):
    result = init({"server.properties": RCON_ON.replace("true", "false")}, typed="y\n")
    assert "hunter2" not in result.stdout
    assert (tmp_path / "Mira's server" / "server.properties").read_text().startswith(RCON_ON)


def test_the_rcon_host_can_be_another_container(init, tmp_path):
    init({}, "--rcon-host", "minecraft")
    assert load_config(tmp_path / "config.yaml").server.rcon.host == "minecraft"


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["nowhere"], "is not a directory"),
        (["."], "Did you mean"),
        (["Mira's server", "--config", "."], "is a directory"),
        (["Mira's server", "--config", "config.yaml/inside.yaml"], "Cannot use"),
    ],
)
def test_a_wrong_path_is_one_line(init, tmp_path, arguments, why):
    init()
    result = companion("init", *arguments, cwd=tmp_path)
    [line] = result.stderr.splitlines()
    assert (result.returncode, why in line) == (2, True)
