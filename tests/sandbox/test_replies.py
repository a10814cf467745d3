"""Holds the stand-in to tests/data/replies.jsonl, at both ends of each row's range of versions."""

import json
import re
from pathlib import Path

import pytest

from companion.sandbox.families import FAMILIES, rules_for
from companion.sandbox.reader import Reader
from companion.sandbox.snbt import read_tag
from companion.sandbox.stand_in import StandIn
from tests.sandbox.stage import Stage

ROWS = [json.loads(line) for line in (Path(__file__).parents[1] / "data/replies.jsonl").read_text("utf-8").splitlines()]
MIRA = "b50ad385-829d-3141-a216-7e7d7539ba7f"


def cases(wanted):
    found = []
    for number, row in enumerate(ROWS, 1):
        family = {"all": "vanilla", "forge": "neoforge"}.get(first := row["family"].split(";")[0], first)
        ends = {row.get("from", FAMILIES[family][0]), row.get("to", FAMILIES[family][1])}
        found += [pytest.param(row, family, end, id=f"{number}-{end}") for end in sorted(ends) if wanted(row)]
    return found


@pytest.mark.parametrize(("row", "family", "version"), cases(lambda row: "key" in row))
def test_wording(row, family, version):
    assert rules_for(family, version).wording[row["key"]] == row["format"]


@pytest.mark.parametrize(("row", "family", "version"), cases(lambda row: row["kind"] == "reply" and "key" not in row))
def test_whole_replies(row, family, version):
    run = Stage(version, family, unknown_command="" if "is blank" in row.get("note", "") else None)
    run.now = 81234.5 / 20
    run.world.join("Mira", MIRA)
    run.world.online["Mira"].position = (100.0, 64.0, 0.0)
    run("scoreboard objectives add bj dummy", "scoreboard players set Mira bj 50")
    run("summon text_display 0 64 0 {UUID:[I;1,2,3,4]}")
    prefix, separator, example = row["example"].partition("entity data: ")
    if not separator:
        assert run(row["command"]) == row["example"]
        return
    expected = read_tag(Reader(example, run.world.rules))
    keys = 'Tags:["bj","bj_6f7ff8c5d6"],response:1b,width:0.26f,height:0.06f'
    run(f"summon interaction 3.45 65 1.77 {{UUID:[I;{','.join(map(str, expected['UUID']))}],{keys}}}")
    run.world.click("Mira", [*run.world.entities.values()][-1])
    reply = run(row["command"])
    actual = read_tag(Reader(reply.removeprefix(prefix + separator), run.world.rules))
    assert actual.keys() >= expected.keys()
    for pair in re.findall(r"([\w.]+): (\[.*?\]|[^{,}]+)(?=[,}])", example):
        assert ": ".join(pair) in reply or pair[0] == "Paper.OriginWorld"


def shape(line):
    """A log line without what varies from run to run."""
    return re.sub(r"\w*\d\d:\d\d:\d\d(\.\d+)?|\d\d\w+\d{4} |(?<=:)\d{5}|(?<=id )\d+|-?\d+\.\d(?=[,)])", "#", line)


def is_modelled(row):
    """The stand-in never pauses, and has no connection that ends before its player enters the world."""
    return row["kind"] == "log" and "pausing" not in row["example"] and "before entering" not in row["basis"]


@pytest.mark.parametrize(("row", "family", "version"), cases(is_modelled))
def test_log_lines(row, family, version, tmp_path):
    signs = "Not Secure" not in row["example"]
    with StandIn(tmp_path, family=family, version=version, signs_chat=signs, seconds=lambda: 0) as server:
        server.execute("scoreboard objectives add bj trigger")
        server.execute("scoreboard players enable Mira bj")
        server.type("Mira", "/trigger bj set 50")
        server.world.quit("Mira")
        for _ in range(11):
            server.type("Mira", "!bj hit")
    assert shape(row["example"]) in map(shape, server.log_path.read_text("utf-8").splitlines())
