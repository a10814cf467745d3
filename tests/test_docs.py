"""The manual's examples run, and its references match the product."""

import html
import json
import os
import re
import subprocess
import sysconfig
from pathlib import Path

import pytest
import typer
import yaml
from jsonschema import Draft202012Validator
from pydantic_core import PydanticUndefined
from typer.testing import CliRunner

from companion.blackjack.rules import Rules
from companion.chat.commands import COMMANDS
from companion.cli.app import app
from companion.config.schema import schema_text
from companion.config.settings import Config
from companion.runtime.loading import load_config
from companion.yaml_file import model_in
from tests.readme_picture import PICTURE, draw

ROOT = Path(__file__).parent.parent
PAGES = {path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}
MANUAL = "\n".join(PAGES.values())
QUOTED = set(re.findall(r"`([^`\n]+)`", MANUAL.replace("\\|", "|")))
needs_a_shell = pytest.mark.skipif(os.name == "nt", reason="the examples are for a POSIX shell")


def page(name):
    return PAGES[ROOT / "docs" / f"{name}.md"]


@needs_a_shell
def test_the_scripted_example(tmp_path):
    [(command, output)] = re.findall(r"```console\n\$ (.*)\n((?:.*\n)*?)```", page("commands"))
    path = f"{sysconfig.get_path('scripts')}{os.pathsep}{os.environ['PATH']}"
    env = {"PATH": path, "PYTHONPATH": str(ROOT)}  # this checkout, whichever one is installed
    assert subprocess.check_output(command, shell=True, cwd=tmp_path, env=env, encoding="utf-8") == output


@needs_a_shell
def test_the_picture_is_real_output():
    def words(svg):
        return html.unescape("".join(re.findall(r">([^<]*)</text>", svg))).split()

    assert words(PICTURE.read_text(encoding="utf-8")) == words(draw())


def test_every_chat_command_is_in_the_manual():
    def documented(command):
        return any(re.match(rf"(!bj )?{command.name}( |$)", each) for each in QUOTED)

    assert [each.name for each in COMMANDS if each.name and not documented(each)] == []


def test_every_usage_in_the_command_tables_is_real():
    listed = {each for row in rows(MANUAL, "Command") for each in quoted(row[0]) if not each.startswith("companion ")}
    assert "bet AMOUNT" in listed
    assert listed - {each.usage for each in COMMANDS} == set()


def test_every_shell_command_is_listed_and_every_flag_shown_is_real():
    commands = typer.main.get_command(app).commands
    assert set(re.findall(r"`companion ([a-z-]+)`", page("commands"))) == set(commands)
    shown = re.findall(r"(?<![\w-])companion ([a-z-]+) ([^`|\n]*--[^`|\n]*)", MANUAL)
    assert shown
    for name, rest in shown:
        flags = {"--help", *(flag for each in commands[name].params for flag in each.opts)}
        assert set(re.findall(r"--[\w-]+", rest)) <= flags, (name, rest)


def test_help_groups_every_command_and_shows_flags_bare():
    assert all(each.rich_help_panel for each in typer.main.get_command(app).commands.values())
    for arguments in (["--help"], ["history", "--help"]):
        shown = CliRunner().invoke(app, arguments).output
        assert "--help" in shown
        assert "bool" not in shown


def rows(text, first_heading):
    """The cells of every table whose first column has this heading."""
    tables = re.findall(rf"(?m)^\| {first_heading} \|.*\n.*\n((?:\|.*\n)+)", text)
    return [
        [cell.strip().replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", row)[1:-1]]
        for row in "".join(tables).splitlines()
    ]


def quoted(cell):
    return re.findall("`(.+?)`", cell)


def as_written(value):
    if isinstance(value, tuple):
        return ", ".join(value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:g}"
    return "" if value in (None, PydanticUndefined, {}) else str(value)


def defaults(model, prefix=""):
    for key, field in model.model_fields.items():
        inner, default = model_in(field.annotation), field.get_default(call_default_factory=True)
        if inner is Rules:
            yield prefix + key, default.preset
        elif inner and key != "servers":  # whose keys are those of `server` and `chat`
            yield from defaults(inner, f"{prefix}{key}.")
        else:
            yield prefix + key, as_written(default)


def test_the_config_reference_has_exactly_the_models_keys_and_defaults():
    listed = {}
    top, *sections = page("config").split("\n## ")
    for heading, text in [("", top), *(each.split("\n", 1) for each in sections)]:
        parents = heading.split(" and ")
        for keys, shown, _ in rows(text, "Key"):
            values = quoted(shown) or [""]
            for key, value in zip(quoted(keys), values if values[1:] else values * len(quoted(keys)), strict=True):
                is_whole = not heading or key.partition(".")[0] in parents
                listed |= dict.fromkeys([key] if is_whole else [f"{each}.{key}" for each in parents], value)
    assert listed == dict(defaults(Config))


@pytest.mark.parametrize(("column", "preset"), [(2, "standard-simplified"), (3, "classic")])
def test_the_rule_keys_are_the_presets(column, preset):
    rules = Rules.of(preset).model_dump(mode="json", exclude={"preset"})
    rules |= {f"pays.{key}": value for key, value in rules.pop("pays").items()}
    listed = {key: row[column] for row in rows(page("rules"), "Key") for key in quoted(row[0])}
    assert listed == {key: as_written(value) for key, value in rules.items()}


def test_the_config_examples_load(tmp_path):
    blocks = re.findall(r"```yaml\n((?:cashier|chat|tables|roleplay|social|server):(?:.*\n)*?)```", MANUAL)
    shipped = (ROOT / "config.yaml").read_text(encoding="utf-8")
    fixes = [shipped.replace("rules: standard-simplified", fix) for fix in re.findall(r"# (rules: .*)", shipped)]
    assert len(blocks) > 3
    assert len(fixes) == 3
    for text in [*blocks, *fixes]:
        (tmp_path / "config.yaml").write_text(text, encoding="utf-8")
        assert load_config(tmp_path / "config.yaml").tables


def test_the_schema_takes_every_example_and_catches_a_slip():
    validator = Draft202012Validator(json.loads(schema_text()))
    blocks = re.findall(r"```yaml\n((?:cashier|chat|tables|roleplay|social|servers?):(?:.*\n)*?)```", MANUAL)
    shorthand = "staff: Aldric\nhouse: {bank: 50k}\ntables:\n  main:\n  den: {rules: classic, place: [1, 64, 2]}"
    for text in [*blocks, shorthand, (ROOT / "config.yaml").read_text(encoding="utf-8")]:
        validator.validate(yaml.safe_load(text))
    for slip in ["hose: {}", "tables: {main: {seats: 40}}", "tables: {main: {rules: {tie: push}}}"]:
        assert not validator.is_valid(yaml.safe_load(slip)), slip


def test_links_lead_somewhere():
    for source, text in PAGES.items():
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            path = (source.parent / target).resolve() if target else source
            assert path.exists(), (source, target)
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8")) if anchor else [""]
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], (
                source,
                anchor,
            )
