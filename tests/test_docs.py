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
from pydantic import BaseModel
from typer.testing import CliRunner

from companion.chat.commands import COMMANDS
from companion.cli.app import app
from companion.config import Config, load_config
from companion.config_schema import schema_text
from companion.yaml_file import model_in
from tests.readme_picture import PICTURE, draw

ROOT = Path(__file__).parent.parent
PAGES = {path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}
MANUAL = "\n".join(PAGES.values())
STAFF_PAGE = PAGES[ROOT / "docs" / "staff.md"]
QUOTED = set(re.findall(r"`([^`\n]+)`", MANUAL.replace("\\|", "|")))
needs_a_shell = pytest.mark.skipif(os.name == "nt", reason="the examples are for a POSIX shell")


@needs_a_shell
def test_the_readmes_example(tmp_path):
    [(command, output)] = re.findall(r"```console\n\$ (.*)\n((?:.*\n)*?)```", PAGES[ROOT / "README.md"])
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
    usages = {each.usage for each in COMMANDS}
    for name in ("playing.md", "dealing.md", "staff.md"):
        tables = re.findall(r"\| Command \| Does \|\n((?:\|.*\n)+)", PAGES[ROOT / "docs" / name])
        cells = [row.replace("\\|", "\0").split("|")[1].replace("\0", "|") for row in "".join(tables).splitlines()]
        listed = {each for cell in cells for each in re.findall("`(.+?)`", cell) if not each.startswith("companion ")}
        assert listed
        assert listed - usages == set()


def test_every_shell_command_and_flag_is_in_the_manual():
    for name, command in typer.main.get_command(app).commands.items():
        assert f"`companion {name}" in STAFF_PAGE
        flags = [each.opts[0] for each in command.params if each.opts[0].startswith("--")]
        assert [flag for flag in flags if flag not in MANUAL] == []


def test_help_groups_every_command_and_shows_flags_bare():
    assert all(each.rich_help_panel for each in typer.main.get_command(app).commands.values())
    for arguments in (["--help"], ["history", "--help"]):
        shown = CliRunner().invoke(app, arguments).output
        assert "--help" in shown
        assert "bool" not in shown


def settings(model):
    for key, field in model.model_fields.items():
        yield key, field.default
        if (inner := model_in(field.annotation)) and issubclass(inner, BaseModel):
            yield from settings(inner)


def test_every_config_key_is_in_the_manual_and_listed_defaults_are_true():
    named = {word for each in QUOTED for word in re.findall(r"\w+", each)} | set(re.findall(r"### (\w+)", MANUAL))
    defaults = {}
    for key, default in settings(Config):
        assert key in named, key
        defaults.setdefault(key, set()).add(
            str(default[0] if isinstance(default, tuple) and default else default).lower()
        )
    rows = re.findall(r"(?m)^\| `(\w+)` \| `([^`]+)` \|", STAFF_PAGE.partition("## config.yaml")[2])
    assert len(rows) > 30
    assert [key for key, default in rows if key != "rules" and default.lower() not in defaults[key]] == []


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
    for page, text in PAGES.items():
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
            path = (page.parent / target).resolve() if target else page
            assert path.exists(), (page, target)
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8")) if anchor else [""]
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], (
                page,
                anchor,
            )
