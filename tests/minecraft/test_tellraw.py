import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.minecraft.commands.tellraw import addressed, commands
from companion.minecraft.names import score_holder, target
from companion.minecraft.rcon.client import MAX_COMMAND_BYTES
from companion.minecraft.versions import Spelling
from companion.sandbox.components import read_component
from companion.text import Span

PRINTABLE = st.text(st.characters(categories=["L", "N", "P", "S"], exclude_characters="§"), min_size=1, max_size=900)
EXTRA = st.none() | st.text(max_size=80) | st.just("🂡" * 80)
LINES = st.lists(st.lists(st.builds(Span, PRINTABLE, st.just("red"), EXTRA, EXTRA), min_size=1, max_size=4), max_size=4)


@given(LINES)
def test_any_text_fits_and_arrives_whole(lines):
    start = next(addressed([f"*Sixteen_Chars{number:02}" for number in range(30)]))
    sent = commands(start, lines, Spelling.BOTH)
    assert all(len(command.encode()) <= MAX_COMMAND_BYTES for command in sent)
    shown = [line for command in sent for line in read_component(command[len(start) :], "1.21.4")]
    assert "".join(span.text for line in shown for span in line) == "".join(s.text for line in lines for s in line)


@pytest.mark.parametrize(
    ("version", "keys"),
    [
        *((old, ["clickEvent"]) for old in ["1.13", "1.21.4", "1.20.6"]),
        *((new, ["click_event"]) for new in ["1.21.5", "1.21.11 Pre-Release 1", "26.1 Snapshot 1", "26.3"]),
        *((unknown, ["clickEvent", "click_event"]) for unknown in [None, "25w02a"]),
    ],
)
def test_buttons_are_spelt_for_the_version(version, keys):
    [command] = commands("tellraw Mira ", [[Span("[Hit]", suggest="!bj hit")]], Spelling.of(version))
    clicks = {
        "clickEvent": {"action": "suggest_command", "value": "!bj hit"},
        "click_event": {"action": "suggest_command", "command": "!bj hit"},
    }
    assert json.loads(command.removeprefix("tellraw Mira ")) == [
        "",
        {"text": "[Hit]", **{key: clicks[key] for key in keys}},
    ]


def test_colour_codes_and_control_characters_are_kept_out():
    assert commands("", [[Span("a§\n\x1b\u2028\ud800b")]], Spelling.NEW) == ['["","ab"]']


def test_names_in_commands():
    assert (target(".Pell"), target("*Pell"), score_holder("*Pell")) == (".Pell", '"*Pell"', '@a[name="*Pell",limit=1]')
    for name in ["@a", "*", "a b", 'a"b', "#t1", ""]:
        with pytest.raises(ValueError, match="not an account name"):
            target(name)
