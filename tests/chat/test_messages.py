import ast
from pathlib import Path

import pytest

import companion
from companion.chat.catalogue import FIELD, default_catalogue, load_catalogue
from companion.chat.commands import COMMANDS
from companion.problem import Problem


def test_every_key_in_the_source_is_in_the_catalogue_with_its_fields():
    catalogue, checked = default_catalogue(), 0
    key_position = {"Refusal": 0, "phrase": 0, "alert": 0, "tell": 1, "announce": 1}
    for path in Path(companion.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = getattr(call.func, "id", getattr(call.func, "attr", "")) if isinstance(call, ast.Call) else ""
            at = key_position.get(name)
            if at is None or len(call.args) <= at or not isinstance(call.args[at], ast.Constant):
                continue
            given = {keyword.arg for keyword in call.keywords}
            wanted = set(FIELD.findall(" ".join(catalogue[call.args[at].value])))
            assert None in given or wanted <= given, call.args[at].value
            checked += 1
    assert checked > 50


def test_every_command_has_help():
    assert [
        each.name for each in COMMANDS[1:] if f"about.{each.name.replace(' ', '_')}" not in default_catalogue()
    ] == []


def test_staff_can_reword_one_key(casino, tmp_path):
    (tmp_path / "de.yaml").write_text('balance:\n  free: "<gold>{chips} Münzen</gold>"\nmark: ""\n', encoding="utf-8")
    game = casino(chat={"messages": tmp_path / "de.yaml"})
    assert game.say("Mira: balance").by("Mira") == "1,000 Münzen"
    assert "not at a table" in game.say("Mira: leave").by("Mira")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("balance.fre: x", "Did you mean `balance.free`"),
        ("balance:\n  free: '{chip}'", "line 2: balance.free: has no {chip}. Its fields are: {chips}."),
        ("balance:\n  free: {chips}", "double quotes"),
        ("balance: x", "group of messages"),
    ],
)
def test_a_bad_override_is_named(tmp_path, text, why):
    (tmp_path / "own.yaml").write_text(text)
    with pytest.raises(Problem) as problem:
        load_catalogue(tmp_path / "own.yaml")
    assert why in str(problem.value)


@pytest.mark.parametrize("typed", ['"},{"selector":"@a"}', "@a", "{typed}", "<red>x", "`op`", "\\", "\\u0041"])
def test_echoed_text_stays_text(casino, typed):
    game = casino()
    heard = game.say(f"Mira: {typed}")
    assert f'"{typed}"' in heard.by("Mira")
    assert list(heard.buttons("Mira").values()) == ["!bj help"]
