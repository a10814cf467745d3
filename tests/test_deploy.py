import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.processes import COMPANION

ROOT = Path(__file__).parents[1]
UNIT = ROOT / "deploy" / "blackjack-companion.service"
needs_systemd = pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")


def analyze(*arguments):
    return subprocess.run(["systemd-analyze", *map(str, arguments)], capture_output=True, text=True, check=False)


@needs_systemd
def test_systemd_accepts_the_unit(tmp_path):
    unit = tmp_path / UNIT.name  # verify insists that the program exists
    unit.write_text(UNIT.read_text().replace("/opt/blackjack-companion/bin/companion", COMPANION))
    result = analyze("verify", unit)
    assert result.returncode == 0, result.stderr
    assert UNIT.name not in result.stderr  # a misspelt key is only a warning


@needs_systemd
def test_systemd_rates_the_unit_as_hardened():
    result = analyze("security", "--offline=true", "--threshold=20", UNIT)
    assert result.returncode == 0, result.stdout + result.stderr


def test_compose_keeps_rcon_unpublished_the_server_read_only_and_the_daemon_unprivileged():
    services = yaml.safe_load((ROOT / "deploy" / "compose.yaml").read_text())["services"]
    minecraft, companion = services["minecraft"], services["companion"]
    assert [port for each in services.values() for port in each.get("ports", [])] == ["25565:25565"]
    [shared] = [each.split(":")[0] for each in minecraft["volumes"]]
    assert [each for each in companion["volumes"] if each.startswith(shared)] == [f"{shared}:/server:ro"]
    [user] = re.findall(r"(?m)^USER (.+)", (ROOT / companion["build"]["dockerfile"]).read_text())
    assert user == companion["user"] == "1000:1000"


def test_the_image_copies_only_files_that_exist_and_reach_the_build():
    copies = re.findall(r"(?m)^COPY (?!--from)(.+) \S+$", (ROOT / "deploy" / "Dockerfile").read_text())
    sources = {name for line in copies for name in line.split()}
    assert sources == set(re.findall(r"(?m)^!(.+)", (ROOT / ".dockerignore").read_text()))
    assert all((ROOT / name).exists() for name in sources)


def test_the_manual_reloads_a_container_without_cancelling_its_restart_policy():
    manual = (ROOT / "docs" / "servers.md").read_text(encoding="utf-8")
    assert "compose kill" not in manual
    assert "docker compose exec companion companion do reload" in manual


def test_the_unit_restarts_after_any_fault_but_one_that_cannot_pass():
    keys = dict(re.findall(r"(?m)^(Restart\w*)=(.*)", UNIT.read_text()))
    assert (keys["Restart"], keys["RestartPreventExitStatus"]) == ("on-failure", "2")
    assert keys["RestartForceExitStatus"] == "SIGHUP"
    assert int(keys["RestartSec"]) > 2  # or five quick failures reach systemd's limit, and it gives up


def test_compose_gives_the_server_time_to_save():
    services = yaml.safe_load((ROOT / "deploy" / "compose.yaml").read_text())["services"]
    assert int(services["minecraft"]["stop_grace_period"].removesuffix("s")) > 60


@pytest.mark.parametrize("name", ["deploy/Dockerfile", "docs/servers.md"])
def test_every_deployment_installs_the_report(name):
    installs = re.findall(r"pip install [^`\n]*", (ROOT / name).read_text(encoding="utf-8"))
    assert installs
    assert all(".[report]" in each for each in installs)


def test_the_windows_script_has_the_line_ends_that_its_labels_need():
    script = (ROOT / "deploy" / "companion.cmd").read_bytes()
    assert script.count(b"\n") == script.count(b"\r\n")
