"""Reading commands: Brigadier's errors, SNBT, paths, selectors and text."""

import pytest

from companion.sandbox.components import read_component
from companion.sandbox.families import rules_for
from companion.sandbox.nbt import matches, printed
from companion.sandbox.paths import read_path
from companion.sandbox.reader import Failure, Reader
from companion.sandbox.snbt import read_tag
from companion.text import Span
from tests.sandbox.stage import BOX, Stage

OLD, NEW = "1.21.4", "1.21.5"


def tag(text, version=OLD):
    return read_tag(Reader(text, rules_for("vanilla", version)))


@pytest.mark.parametrize(
    ("command", "reply"),
    [
        ("nosuch", "Unknown or incomplete command, see below for errornosuch<--[HERE]"),
        ("give Mira", "Unknown or incomplete command, see below for errorgive Mira<--[HERE]"),
        ("list ", "Incorrect argument for commandlist <--[HERE]"),
        ("list  uuids", "Incorrect argument for commandlist  uuids<--[HERE]"),
        ("give Mira emerald 0", "Integer must not be less than 1, found 0...a emerald 0<--[HERE]"),
        ("give Mira emerald 2147483648", "Invalid integer '2147483648'"),
        ("give Mira emerald 1x", "Expected whitespace to end one argument"),
        ("give Mira emeralds", "Unknown item 'minecraft:emeralds'"),
        (f'tellraw {BOX} ""', "Only players may be affected"),
        ('tellraw @e ""', "Only players may be affected"),
        ('tellraw *Mira ""', "Invalid name or UUID"),
        ('tellraw "*Mira" ""', "No player was found"),
        ("data get entity @e", "Only one entity is allowed"),
        ("kill @a[type=player]", "Option 'type' isn't applicable here"),
        ("kill @s[limit=1]", "Option 'limit' isn't applicable here"),
        ("kill @e[name=a,name=b]", "Option 'name' isn't applicable here"),
        ("kill @e[distance=-1]", "Distance cannot be negative"),
        ("kill @e[distance=2..1]", "Min cannot be bigger than max"),
        ("kill @e[tag=a:b]", "Expected end of options"),
        ("execute if loaded 1.5 0 0", "Invalid integer '1.5'"),
        ("execute positioned 1e-05 0 0 run list", "Incomplete (expected 3 coordinates)"),
        ("summon mannequin", "Can't find element 'minecraft:mannequin'"),
    ],
)
def test_mistakes(command, reply):
    assert Stage()(command).startswith(reply)


def test_nothing_runs_unless_all_is_read():
    run = Stage()
    run("give Mira emerald 5 extra")
    assert run.world.held("Mira", "emerald") == 0


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        ("[1b,true]", "[1b, 1b]", "[1b, 1b]"),
        ("{a:0.1f,}", "{a: 0.1f}", "{a: 0.1f}"),
        ("[I;1,-2]", "[I; 1, -2]", "[I; 1, -2]"),
        ("[0.0001,3e7d]", "[1.0E-4d, 3.0E7d]", "[1.0E-4d, 3.0E7d]"),
        ("'a\"b'", "'a\"b'", "'a\"b'"),
        ("2147483648", '"2147483648"', None),
        ("1e3", '"1e3"', "1000.0d"),
        ("0xFF", '"0xFF"', "255"),
        ("[1,2b]", None, "[1, 2b]"),
        ("[I;1L]", None, None),
        (r'"a\n\u0020\ud83c\udccf"', None, r'"a\n 🃏"'),
        (r'"\/"', None, None),
        ("{a:}", None, None),
    ],
)
def test_snbt(text, old, new):
    for version, expected in ((OLD, old), (NEW, new)):
        if expected is None:
            with pytest.raises(Failure):
                tag(text, version)
        else:
            assert printed(tag(text, version), rules_for("vanilla", version)) == expected


def test_matching_is_partial_and_typed():
    whole = tag("{a:1L,b:[1,2],c:{d:1}}")
    assert matches(tag("{b:[2],c:{}}"), whole)
    assert not any(matches(tag(pattern), whole) for pattern in ("{a:1}", "{b:[]}", "{e:{}}"))


@pytest.mark.parametrize(
    ("path", "found"),
    [("a.b", [1]), ("c[-1].x", [2]), ("c[].x", [1, 2]), ("c[{x:2}].x", [2]), ("a{b:1}.b", [1]), ("a{b:1L}", [])],
)
def test_paths(path, found):
    assert read_path(Reader(path, rules_for("vanilla", OLD))).find(tag("{a:{b:1},c:[{x:1},{x:2}]}")) == found


def test_the_other_versions_spelling_gives_a_dead_button():
    old = '{"text":"x","clickEvent":{"action":"run_command","value":"/a"}}'
    new = '{"text":"x","click_event":{"action":"run_command","command":"/a"}}'
    assert read_component(old, OLD) == read_component(new, NEW) == [[Span("x", run="/a")]]
    assert read_component(old, NEW) == read_component(new, OLD) == [[Span("x")]]


def test_copying_came_with_1_15():
    payload = '{"text":"x","clickEvent":{"action":"copy_to_clipboard","value":"a"}}'
    assert [read_component(payload, version)[0][0].copy for version in ("1.14.4", "1.15")] == [None, "a"]


def test_a_list_inherits_from_its_first_item():
    assert read_component(r'[{"text":"a","color":"red"},"b\nc"]', OLD) == [
        [Span("a", "red"), Span("b", "red")],
        [Span("c", "red")],
    ]


@pytest.mark.parametrize("version", [OLD, NEW])
@pytest.mark.parametrize("payload", ["[]", "{}", '{"text":"","extra":[]}', '{"text":"","color":"pink"}', '"a" b', '"'])
def test_refused_text(payload, version):
    with pytest.raises(ValueError):
        read_component(payload, version)
