import json
import re
from contextlib import ExitStack

import pytest
import yaml

from companion.doctor.checkup import check_up
from companion.doctor.findings import Level
from companion.doctor.regions import Prism
from companion.minecraft.reaching import files_of
from companion.runtime.loading import load_config
from tests.processes import Site, until
from tests.remote import hosts

# Its buttons are at y=65: the dealer's in the block at x=0, z=0, and the seats' from x=-2 to 1 at z=2.
TABLES = {"main": {"dealer": "rotating", "seats": 3, "display": True, "place": [0, 64, 0]}}
GUARD = "plugins/WorldGuard"
REGIONS = f"{GUARD}/worlds/world/regions.yml"
WHITELIST = "plugins/CommandWhitelist/config.yml"
THRESHOLD = "command-spam-threshold-seconds"
AS_SAVED = """\
#
# WorldGuard regions file
#
regions:
    spawn:
        min: {x: -20.0, y: -64.0, z: -20.0}
        max: {x: 20.0, y: 319.0, z: 20.0}
        members: {}
        flags: {pvp: deny, greeting: 'Grüß dich'}
        owners:
            unique-ids: [0f1e2d3c-4b5a-4968-8776-655443322110]
        type: cuboid
        priority: 0
    __global__:
        members: {}
        flags: {}
        owners: {}
        type: global
        priority: 0
"""


@pytest.fixture
def serve(tmp_path):
    with ExitStack() as stack:

        def serve(files, version="1.21.8", paper=True, **config):
            site = stack.enter_context(Site(tmp_path, version=version, **({"family": "paper"} if paper else {})))
            configure(site, **config)
            write(site, ({"config/paper-global.yml": ""} if paper else {}) | files)
            return site

        yield serve


def configure(site, **config):
    site.config.write_text(json.dumps({"server": {"directory": "server"}, "tables": TABLES} | config))


def write(site, files):
    for name, content in files.items():
        path = site.server.directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = yaml.safe_dump(content) if isinstance(content, dict) else content
        with path.open("ab" if name == "server.properties" else "wb") as file:
            file.write(text if isinstance(text, bytes) else text.encode())


def about(site, words):
    findings = list(check_up(load_config(site.config), None, None))
    assert not [each for each in findings if each.level is Level.FAIL]
    return [each for each in findings if re.search(words, each.text)]


def cures(site):
    [finding] = about(site, "WorldGuard")
    commands = re.findall("`(.*?)`", finding.fix)
    assert finding.level is (Level.WARN if commands else Level.OK)
    return commands


def cuboid(low=(-20, 0, -20), high=(20, 99, 20), priority=0, parent=None, **flags):
    corners = {"min": dict(zip("xyz", low, strict=True)), "max": dict(zip("xyz", high, strict=True))}
    return everywhere(**flags) | corners | {"type": "cuboid", "priority": priority, "parent": parent}


def polygon(*corners, top=99):
    points = [{"x": x, "z": z} for x, z in corners]
    return {"type": "poly2d", "priority": 0, "min-y": 0, "max-y": top, "points": points}


def everywhere(**flags):
    return {"type": "global", "priority": 0, "flags": {key.replace("_", "-"): each for key, each in flags.items()}}


LAYOUTS = {
    "no regions": ({}, []),
    "any region": ({"a": cuboid()}, ["a"]),
    "elsewhere": ({"a": cuboid((50, 0, 50), (60, 99, 60))}, []),
    "only the floor": ({"a": cuboid(high=(20, 64, 20))}, []),
    "up to the felt": ({"a": cuboid(high=(20, 65, 20))}, ["a"]),
    "one end": ({"a": cuboid((-9, 0, 2), (-2, 99, 2))}, ["a"]),
    "just past that end": ({"a": cuboid((-9, 0, 2), (-3, 99, 2))}, []),
    "the dealer's button": ({"a": cuboid((0, 65, 0), (0, 65, 0))}, ["a"]),
    "a half each": ({"a": cuboid(high=(-1, 99, 20)), "b": cuboid(low=(0, 0, -20))}, ["a", "b"]),
    "allowed": ({"a": cuboid(interact="allow")}, []),
    "use is not enough": ({"a": cuboid(use="allow")}, ["a"]),
    "building allowed": ({"a": cuboid(build="allow")}, []),
    "building denied": ({"a": cuboid(build="deny", interact="allow")}, []),
    "building disputed": ({"a": cuboid(build="allow"), "b": cuboid(build="deny")}, ["a"]),
    "building allowed below": ({"a": cuboid(build="allow"), "b": cuboid(priority=1)}, ["b"]),
    "passthrough": ({"a": cuboid(passthrough="allow")}, []),
    "passthrough, denied": ({"a": cuboid(passthrough="allow", interact="deny")}, ["a"]),
    "passthrough above": ({"a": cuboid(), "b": cuboid(priority=1, passthrough="allow")}, ["a"]),
    "deny wins a tie": ({"a": cuboid(interact="allow"), "b": cuboid(interact="deny")}, ["b"]),
    "allowed above": ({"a": cuboid(interact="deny"), "b": cuboid(priority=1, interact="allow")}, []),
    "allowed below": ({"a": cuboid(interact="allow"), "b": cuboid(priority=1)}, []),
    "inherited": ({"a": everywhere(interact="allow"), "b": cuboid(parent="a")}, []),
    "child over parent": ({"a": cuboid(interact="deny"), "b": cuboid(parent="a", interact="allow")}, []),
    "parent outranks": ({"a": cuboid(priority=1, interact="deny"), "b": cuboid(parent="a", interact="allow")}, ["a"]),
    "parents in a loop": ({"a": cuboid(parent="b"), "b": everywhere() | {"parent": "a"}}, ["a"]),
    "for members": ({"a": cuboid(interact="allow", interact_group="MEMBERS")}, ["-g all a"]),
    "for non-members": ({"a": cuboid(interact="allow", interact_group="NON_MEMBERS")}, []),
    "global allows": ({"a": cuboid(), "__global__": everywhere(interact="allow")}, []),
    "global denies": ({"__global__": everywhere(interact="deny")}, ["__global__"]),
    "global is lowest": ({"a": cuboid(priority=-5, interact="allow"), "__global__": everywhere(interact="deny")}, []),
    "global guards": ({"__global__": everywhere(passthrough="deny", build="allow")}, ["__global__"]),
    "global bars building": ({"__global__": everywhere(build="deny")}, ["__global__"]),
    "global has members": ({"__global__": everywhere() | {"members": {"groups": ["vip"]}}}, ["__global__"]),
    "polygon": ({"a": polygon((-9, -9), (9, -9), (0, 20))}, ["a"]),
    "low polygon": ({"a": polygon((-9, -9), (9, -9), (0, 20), top=64)}, []),
    "in a polygon's bay": ({"a": polygon((-9, -9), (9, -9), (9, 9), (8, -5), (-8, -5), (-9, 9))}, []),
}


@pytest.mark.parametrize(("regions", "named"), LAYOUTS.values(), ids=LAYOUTS)
def test_each_refusing_region_gets_a_command_that_cures_it(serve, regions, named):
    site = serve({REGIONS: {"regions": regions}})
    assert cures(site) == [f"/rg flag -w world {each} interact allow" for each in named]
    cured = json.loads(json.dumps(regions))
    for each in named:
        flags = cured[each.split()[-1]].setdefault("flags", {})
        flags |= {"interact": "allow"} | ({"interact-group": "ALL"} if "-g all" in each else {})
    write(site, {REGIONS: {"regions": cured}})
    assert cures(site) == []


def test_a_polygon_includes_its_edges():
    diamond = Prism([(0, -3), (3, 0), (0, 3), (-3, 0)], 0, 0)
    grid = [(x, z) for x in range(-4, 5) for z in range(-4, 5)]
    assert [(x, z) for x, z in grid if diamond.holds((x, 0, z))] == [(x, z) for x, z in grid if abs(x) + abs(z) <= 3]


@pytest.mark.parametrize(
    ("dimension", "world", "typed"),
    [
        ("overworld", "Old Town", '"Old Town"'),
        ("minecraft:the_nether", "Old Town_nether", '"Old Town_nether"'),
        ("minecraft:the_end", "Old Town_the_end", '"Old Town_the_end"'),
        ("pack:moon", "Old Town_pack_moon", '"Old Town_pack_moon"'),
        ("minecraft:casino", "Casino", "Casino"),
    ],
)
def test_the_world_is_found_by_level_name_and_dimension(serve, dimension, world, typed):
    files = {"server.properties": "level-name=Old Town\n", REGIONS: "", f"{GUARD}/worlds/{world}/regions.yml": AS_SAVED}
    site = serve(files, tables={"main": TABLES["main"] | {"place": {"x": 0, "y": 64, "z": 0, "dimension": dimension}}})
    assert cures(site) == [f"/rg flag -w {typed} spawn interact allow"]


def test_a_table_built_in_game_is_checked_until_the_file_moves_it(serve):
    site = serve({REGIONS: AS_SAVED}, paper=False, tables={"main": {}}, staff=["Mira"])
    assert about(site, "WorldGuard") == []
    site.start()
    site.server.world.join("Mira")
    site.server.world.online["Mira"].position = (3.5, 64, 3.5)
    assert "built in front of you" in site.say("Mira", "build main")
    site.kill()
    assert cures(site) == ["/rg flag -w world spawn interact allow"]
    configure(site, tables={"main": {"place": [500, 64, 500]}})
    assert cures(site) == []


def test_a_table_opened_in_game_is_checked(serve):
    site = serve({REGIONS: AS_SAVED}, paper=False, tables={"main": {}}, staff=["Mira"])
    site.start()
    site.say("Mira", "table add den")
    site.server.world.online["Mira"].position = (3.5, 64, 3.5)
    site.server.type("Mira", "!bj build den")
    until(lambda: "built in front of you" in site.seen("Mira"), 5)
    assert about(site, "WorldGuard refuses .* table den")


def test_a_damaged_ledger_leaves_the_configs_tables_checked(serve):
    site = serve({REGIONS: AS_SAVED})
    (site.directory / "data").mkdir()
    (site.directory / "data/ledger.db").write_text("not a database " * 99)
    assert "WorldGuard refuses" in site.cli("doctor").stdout


@pytest.mark.parametrize(
    ("files", "checked"),
    [
        ({"plugins/Other.jar": ""}, False),
        ({"plugins/Other.jar": "", "plugins/worldguard-bukkit-7.0.14-dist.jar": ""}, True),
        ({f"{GUARD}/config.yml": "regions: {enable: false}"}, False),
        ({f"{GUARD}/worlds/world/config.yml": "regions: {enable: false}"}, False),
        (
            {
                f"{GUARD}/config.yml": "regions: {enable: false}",
                f"{GUARD}/worlds/world/config.yml": "regions: {enable: true}",
            },
            True,
        ),
    ],
)
def test_regions_count_only_while_they_are_in_force(serve, files, checked):
    assert bool(about(serve({REGIONS: AS_SAVED} | files), "WorldGuard")) == checked


def test_nothing_is_claimed_of_a_missing_file(serve):
    assert about(serve({f"{GUARD}/worlds/world/config.yml": ""}), "WorldGuard") == []


UNREADABLE = {
    "not valid YAML": {REGIONS: "regions: [hunter2"},
    "is not valid": {REGIONS: bytes(range(256))},
    "over 4 MiB": {REGIONS: AS_SAVED + "#" * (4 << 20)},
    "nested too deeply": {REGIONS: "[" * 200 + "]" * 200},
    "no settings": {REGIONS: "7"},
    "a region is not": {REGIONS: AS_SAVED.replace("319.0", "1e999")},
    "region is not as": {REGIONS: "regions: [a]"},
    "as WorldGuard writes": {REGIONS: "regions: {a: {type: cuboid, min: [1]}}"},
    "read access": {f"{REGIONS}/inside": ""},
    "SQL": {REGIONS: AS_SAVED, f"{GUARD}/config.yml": "regions: {sql: {use: true, password: hunter2}}"},
    "which of WorldGuard's worlds": {REGIONS: AS_SAVED, "server.properties": "level-name=\\u0000\n"},
    "hides commands": {"spigot.yml": "commands: ["},
    "may use /trigger": {WHITELIST: "groups: ["},
}


@pytest.mark.parametrize("why", UNREADABLE)
def test_what_cannot_be_read_is_said_to_be_unchecked(serve, why):
    [finding] = about(serve(UNREADABLE[why]), "WorldGuard|not checked")
    said = finding.text + finding.fix
    assert (finding.level, why in said, "not checked" in said, "hunter2" in said) == (Level.WARN, True, True, False)


@pytest.mark.parametrize(
    ("version", "value", "warned"),
    [("1.21.6", -1, True), ("26.1", -2, True), ("1.21.5", -1, False), ("1.21.6", 0, False), ("1.21.6", [], False)],
)
def test_hidden_commands_matter_from_1_21_6(serve, version, value, warned):
    findings = about(serve({"spigot.yml": {"commands": {"tab-complete": value}}}, version), "confirmation")
    assert ["`tab-complete: 0`" in each.fix for each in findings] == [True] * warned


def test_hidden_commands_on_an_unknown_version_name_the_one_that_matters(serve):
    site = serve({"spigot.yml": "commands: {tab-complete: -1}", "logs/latest.log": ""})
    assert about(site, "from 1.21.6 each button opens a confirmation")


@pytest.mark.parametrize(("commands", "warned"), [(["help"], True), (["help", "trigger"], False)])
def test_a_whitelist_of_commands_needs_trigger(serve, commands, warned):
    site = serve({WHITELIST: {"groups": {"vip": {"commands": ["trigger"]}, "default": {"commands": commands}}}})
    assert ["`- trigger`" in each.fix for each in about(site, "CommandWhitelist")] == [True] * warned


LINE, SWITCH = "`- /trigger bj`", "`enable-spam-exclusions: true`"


@pytest.mark.parametrize(
    ("version", "exclusions", "enabled", "lines"),
    [
        ("1.21.8", ["/skill"], None, [LINE]),
        ("1.21.8", ["/skill", "/trigger bj"], None, []),
        ("1.21.8", ["/tr"], None, []),
        ("1.21.8", ["trigger", "/Trigger", "/trigger bj set 0", None, ["/"]], None, [LINE]),
        ("1.21.8", "/trigger bj", None, [LINE]),
        ("26.2", ["/skill"], False, [LINE, SWITCH]),
        ("26.2", ["/skill"], None, [LINE, SWITCH]),
        ("26.2", ["/skill"], True, [LINE]),
        ("26.2", ["/trigger bj"], False, [SWITCH]),
        ("26.2", ["/trigger bj"], True, []),
        ("26.2", ["/trigger bj"], None, []),
    ],
)
def test_paper_is_given_the_lines_that_it_lacks(serve, version, exclusions, enabled, lines):
    commands = {"spam-exclusions": exclusions} | ({} if enabled is None else {"enable-spam-exclusions": enabled})
    [finding] = about(serve({"spigot.yml": {"commands": commands}}, version), "spam")
    assert finding.level is (Level.WARN if lines else Level.OK)
    assert [each for each in (LINE, SWITCH) if each in finding.fix] == lines


def test_spigot_is_not_given_papers_switch(serve):
    [finding] = about(serve({"spigot.yml": "commands: {}"}, "26.2", paper=False), "spam")
    assert (LINE in finding.fix, SWITCH in finding.fix) == (True, False)


@pytest.mark.parametrize(
    ("version", "seconds", "levels"),
    [
        ("26.1", 10, []),
        ("26.1", 0, []),
        ("26.2", 10, [Level.WARN]),
        ("26.2", "lots", [Level.WARN]),
        ("26.2", 60, [Level.OK]),
        ("26.2", 0, [Level.OK]),
    ],
)
def test_vanilla_is_warned_only_where_it_has_a_cure(serve, version, seconds, levels):
    findings = about(serve({"server.properties": f"{THRESHOLD}={seconds}\n"}, version, paper=False), "spam")
    assert [each.level for each in findings] == levels
    assert all(f"{THRESHOLD}=60 " in each.fix for each in findings if each.level is Level.WARN)


def test_buttons_that_send_no_command_meet_no_obstacle(serve):
    site, words = serve({"spigot.yml": "commands: {tab-complete: -1}"}), "spam|confirmation"
    assert len(about(site, words)) == 2
    configure(site, chat={"buttons": "suggest"})
    assert about(site, words) == []
    configure(site)
    site.server.world.disabled_commands = {"scoreboard"}
    assert about(site, words) == []


@pytest.mark.parametrize("host", [hosts.pyftpdlib, hosts.panel])
def test_remote_files_give_the_same_cures(serve, host):
    site = serve({REGIONS: AS_SAVED, "spigot.yml": "commands: {tab-complete: -1}"})
    local = about(site, words := "WorldGuard|spam|confirmation|not checked")
    with host(site.server.directory) as keys:
        configure(site, server=keys)
        try:
            assert (about(site, words), len(local)) == (local, 3)
        finally:
            files_of(load_config(site.config)).direct().source.close()
