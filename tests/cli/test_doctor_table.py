import time

import pytest

from companion.doctor.checkup import check_up
from companion.doctor.findings import Level
from companion.runtime.loading import load_config
from tests.processes import Site
from tests.world import felt


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path, "tables: {main: {dealer: rotating, display: true, place: [0, 64, 0]}}") as site:
        site.server.world.join("Mira")
        yield site


def test_a_sample_is_built_clicked_and_cleared(site):
    world, said = site.server.world, []
    for finding in check_up(load_config(site.config), None, None, table_trial=("mira", 5)):
        said.append(finding.text)
        assert finding.level is not Level.FAIL, finding
        if finding.level is Level.TODO:
            assert felt.cards(world) == ["6", "A", "K", "♦"]
            world.seconds = lambda: time.monotonic() + 1
            world.click("Mira", felt.box_for(world, "Stay"))
    for words in ("Built tables: not tried", "Summoned new", "Modified entity data", "read as `stay`", "cleared away"):
        assert words in "\n".join(said)
    assert world.entities == {}


def test_a_sample_that_nobody_clicks_is_cleared(site):
    result = site.cli("doctor", "--table", "Mira", "--seconds", 1)
    assert (result.returncode, site.server.world.entities) == (1, {})
    assert "No click of theirs" in result.stdout


def test_doctor_says_why_a_table_plays_in_chat(site):
    with (site.server.directory / "server.properties").open("a") as file:
        file.write("broadcast-rcon-to-ops=true\n")
    findings = check_up(load_config(site.config), None, None, table_trial=("Mira", 5))
    assert [each.level for each in findings if "play in chat" in each.text + each.fix] == [Level.WARN, Level.FAIL]
