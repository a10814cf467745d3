"""`companion run` in an empty folder, at a terminal."""

import os
import re
import subprocess

import pytest

from companion.blackjack.rules import Rules
from companion.runtime.loading import load_config
from tests.processes import Site, until

pty = pytest.importorskip("pty")


@pytest.fixture
def site(tmp_path):
    keys, terminal = pty.openpty()
    with Site(tmp_path) as site:
        site.config.unlink()
        site.terminal = terminal

        def answer(question, line):
            until(lambda: re.search(f"{question}.*\n", site.logged()))
            os.write(keys, f"{line}\n".encode())

        site.answer = answer
        yield site
    os.close(keys)
    os.close(terminal)


@pytest.mark.parametrize(("choice", "told"), [("1", "as you chose"), ("2", "The house edge at main is 0.54%")])
def test_it_asks_checks_the_chat_starts_and_never_nags(site, choice, told):
    site.start(wait=False, stdin=site.terminal)
    site.answer("Where is the Minecraft server", site.directory / "nowhere")
    site.answer("is not a directory", f"'{site.server.directory}' ")
    site.answer("Type 1 or 2", "yes")
    site.answer("Type 1 for", choice)
    site.answer("a casino or a tavern", "saloon")
    site.answer("should be casino or tavern", "Tavern")
    site.answer("What is the money called", "crown, crowns")
    site.answer("What is the table called", "The Boar's Head")
    site.answer("Test the chat", "")
    site.server.type("Mira", until(lambda: re.search(r"!bj test \d+", site.logged()))[0])
    until(lambda: " ready" in site.logged())
    site.answer("The console is open", "odds")
    site.answer("best play", "stop")
    assert site.process.wait(30) == 0
    config = load_config(site.config)
    chosen = config.house.theme, *config.house.currency.values(), config.tables["main"].title
    assert chosen == ("tavern", ("crown", "crowns"), "The Boar's Head")
    said = site.logged() + site.cli("doctor").stdout
    assert ("Credited to Mira" in said, said.count(told), "loses money" in said) == (True, 2, False)


def test_stop_ends_the_questions_and_writes_nothing(site):
    site.start(wait=False, stdin=site.terminal)
    site.answer("Where is the Minecraft server", site.server.directory)
    site.answer("Type 1 or 2", "stop")
    assert (site.process.wait(30), site.config.exists()) == (1, False)


def test_with_no_terminal_the_rules_stay_as_written(site):
    site.start(wait=False, stdin=subprocess.DEVNULL)
    assert (site.process.wait(30), "companion init" in site.logged()) == (2, True)
    assert "Type 1" not in site.cli("init", site.server.directory, typed="2\n").stdout
    assert load_config(site.config).tables["main"].rules == Rules.of("standard-simplified")
