"""The source and the catalogue hold each other to their keys, whichever file or function names one."""

import ast
import re
from pathlib import Path

import companion
from companion.casino.model.facts import Fact
from companion.chat.catalogue import default_catalogue
from companion.chat.commands import COMMANDS

CATALOGUE = default_catalogue()
KEYS = set(CATALOGUE.templates)
GROUPS = {key.partition(".")[0] for key in KEYS}
PACKAGE = Path(companion.__file__).parent
NODES = [node for path in PACKAGE.rglob("*.py") for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))]
CALLS = [node for node in NODES if isinstance(node, ast.Call)]
FRAGMENTS = {part for node in NODES if isinstance(node, ast.JoinedStr) for part in node.values}
STRINGS = {
    node.value
    for node in NODES
    if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in FRAGMENTS
}
HOLE = r"(\w+)"
ADDED_FIELDS = {"alert": {"house"}}  # what a function passes for its caller


def name_of(call):
    return getattr(call.func, "id", getattr(call.func, "attr", ""))


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def families():
    """Each f-string that builds a key, as a pattern."""
    for node in (node for node in NODES if isinstance(node, ast.JoinedStr)):
        shape = "".join(part.value if isinstance(part, ast.Constant) else "*" for part in node.values)
        if re.fullmatch(r"\w+\.[\w*]+", shape) and shape.partition(".")[0] in GROUPS:
            yield re.compile(shape.replace(".", r"\.").replace("*", HOLE))


def words():
    """Whatever could fill an f-string's hole: the source's short strings, and its enums' and models' names."""
    names = {node.id for node in NODES if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    return {re.sub("[- ]", "_", each.lower()) for each in STRINGS | names}


def test_every_key_in_the_source_is_in_the_catalogue():
    dotted = {each for each in STRINGS if re.fullmatch(r"[a-z_]+\.\w+", each)}
    named = {each for each in dotted if each.partition(".")[0] in GROUPS}
    for call in (call for call in CALLS if name_of(call) in ("message", "Message", "Refusal", "tell", "alert")):
        named |= dotted.intersection(each for argument in call.args for each in literals(argument))
    assert named - KEYS == set()
    assert [family.pattern for family in families() if not any(map(family.fullmatch, KEYS))] == []


def test_every_key_in_the_catalogue_is_used():
    known, patterns = words(), list(families())

    def is_built(key):
        return any(set(match.groups()) <= known for each in patterns if (match := each.fullmatch(key)))

    assert sorted(key for key in KEYS - STRINGS if not is_built(key)) == []


def test_a_key_is_given_the_fields_that_its_text_shows():
    lacking = {}
    for call in CALLS:
        given = {keyword.arg for keyword in call.keywords} | ADDED_FIELDS.get(name_of(call), set())
        if None in given or name_of(call) in ("Message", "as_it_is"):  # the fields come as a mapping
            continue
        for key in KEYS.intersection(each for argument in call.args for each in literals(argument)):
            if missing := CATALOGUE.fields(key) - given:
                lacking[key] = missing
    assert lacking == {}


def test_a_fact_told_as_it_is_has_the_fields_that_its_text_shows():
    facts = {kind.__name__: kind.__annotations__.keys() for kind in Fact.__subclasses__()}
    pairs = [pair for node in NODES if isinstance(node, ast.Dict) for pair in zip(node.keys, node.values, strict=True)]
    told = {call.args[0].value: fact.attr for fact, call in pairs if call in CALLS and name_of(call) == "as_it_is"}
    assert told["bet.returned"] == "BetReturned"
    assert [key for key, fact in told.items() if CATALOGUE.fields(key) - facts[fact]] == []


def test_every_command_has_help():
    assert [each.name for each in COMMANDS[1:] if f"about.{each.name.replace(' ', '_')}" not in KEYS] == []
