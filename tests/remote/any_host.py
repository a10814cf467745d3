"""What must hold on every kind of host. A test module inherits these, and supplies the fixture `host`."""

import gzip
import itertools
import json
import threading
from contextlib import closing

import pytest
from typer.testing import CliRunner

from companion.cli.app import app
from companion.config.settings import Config
from companion.daemon.wiring import Daemon
from companion.minecraft.reaching import files_of
from companion.minecraft.remote.session import Session
from companion.problem import Problem
from companion.runtime.loading import load_config
from companion.sandbox.world import offline_uuid
from tests.processes import Site, until
from tests.remote.relay import Relay
from tests.windows.permissions import is_private


class Rented(Site):
    def configure(self, **changes):
        keys = {"server": self.keys | changes, "tables": {"main": {"pace_seconds": 0}}}
        self.config.write_text(json.dumps(keys))
        return load_config(self.config)

    def doctor(self, **changes):
        self.configure(**changes)
        said = CliRunner().invoke(app, ["doctor", "--config", str(self.config)]).output
        assert "s3cret" not in said
        return said

    def init(self, typed, *flags):
        self.config.unlink()
        arguments = ["init", self.keys["directory"], "--config", str(self.config), *flags]
        return CliRunner().invoke(app, arguments, input=typed)


class AnyHost:
    @pytest.fixture
    def site(self, tmp_path, host):
        with Rented(tmp_path) as site, host(site.server.directory) as site.keys, Relay.before(site.keys) as site.relay:
            yield site
            files_of(Config.model_validate({"server": site.keys})).direct().source.close()

    def test_every_line_is_heard_once_through_rotations_copies_and_cuts(self, site):
        log, numbers, archives, written, heard = site.server.log_path, itertools.count(), itertools.count(1), [], []

        def write(count=3):
            written.extend(lines := [f"line {next(numbers)} {'.' * 40}" for _ in range(count)])
            with log.open("a") as file:
                file.writelines(f"{line}\n" for line in lines)

        def rotate(compress=True):
            archive = log.rename(log.with_name(f"2026-01-01-{next(archives)}.log"))
            if compress:
                archive.with_suffix(".log.gz").write_bytes(gzip.compress(archive.read_bytes()))
                archive.unlink()
            log.touch()

        def caught_up():
            heard.extend(follower.read().decode().splitlines())
            return follower.drained and not follower.error

        def copy():
            log.write_bytes(log.read_bytes().partition(b"\n")[2])

        steps = [
            [write],
            [lambda: write(5000)],
            [write, rotate, write],
            [write, lambda: rotate(compress=False)],
            [lambda: write(1)],  # an empty log has nothing to know its archive by
            [write, rotate, write],
            [site.relay.cut, write],
            [copy],
            [write],
            [write, site.relay.cut, rotate, write, rotate, write],
        ]
        with closing(files_of(site.configure()).follow()) as follower:
            until(caught_up)
            for step in steps:
                for act in step:
                    act()
                until(caught_up)
                assert heard == written

    def test_the_daemon_plays_knows_the_ops_and_leaves_the_network_to_other_threads(self, site, monkeypatch):
        threads, ask = set(), Session._directory
        monkeypatch.setattr(Session, "_directory", lambda *each: threads.add(threading.current_thread()) or ask(*each))
        (site.server.directory / "ops.json").write_text(
            json.dumps([{"name": "Mira", "uuid": offline_uuid("Mira"), "level": 4}])
        )
        site.server.type("Mira", "!bj grant Mira 5")
        ready = threading.Event()
        with Daemon(site.configure(), on_first_ready=lambda _: ready.set()) as daemon:
            until(lambda: daemon.tick(0.01) or ready.is_set())
            for command, answer in (("grant Mira 234", "234"), ("balance", "1,234")):
                site.server.type("Mira", f"!bj {command}")
                until(lambda answer=answer: daemon.tick(0.01) or answer in site.seen("Mira"))
        assert {each.name for each in threads} == {"log", "rcon"}

    def test_doctor_checks_the_whole_path_and_reports_the_delay(self, site):
        (site.server.directory / "plugins").mkdir()
        (site.server.directory / "plugins" / "EssentialsX-2.jar").touch()
        (site.server.directory / "purpur.yml").touch()
        said = site.doctor()
        assert "FAIL" not in said
        for words in ("ms after it is typed", "RCON answers at 127.0.0.1", "Purpur, version", "EssentialsX"):
            assert words in said

    def test_a_wrong_path_or_port_gets_one_message(self, site):
        said = site.doctor(directory=site.keys["directory"].rstrip("/") + "/nowhere")
        assert (said.count("FAIL"), "/nowhere" in said, "server.directory" in said) == (1, True, True)
        site.relay.shut = True
        said = site.doctor()
        assert said.count("FAIL") == 1, said
        assert f"127.0.0.1:{site.relay.port}" in said


class HostWithAKey(AnyHost):
    @pytest.mark.parametrize(("pinned", "why"), [(None, "is not pinned"), ("SHA256:" + "A" * 43, "has changed")])
    def test_a_changed_or_unpinned_key_is_refused(self, site, pinned, why):
        login = site.keys["login"] | {"host_key": pinned}
        said = site.doctor(login=login)
        assert (said.count("FAIL"), why in said) == (1, True)
        assert site.keys["login"]["host_key"].rstrip("=") in said
        with pytest.raises(Problem, match=why), Daemon(site.configure(login=login)) as daemon:
            until(lambda: daemon.tick(0.01))

    def test_init_pins_the_key_only_after_a_yes(self, site):
        login, wanted = site.keys["login"], site.configure().access
        flags = ["--key-file", login["key_file"]] if "key_file" in login else []
        password = "" if flags else f"{login['password']}\n"
        assert site.init(f"{password}\n", *flags).exception.exit_code == 1
        assert not site.config.exists()
        site.config.touch()
        result = site.init(f"{password}y\n", *flags)
        assert wanted.host_key in result.output
        assert "s3cret" not in result.output
        assert load_config(site.config).access == wanted
        assert flags or is_private(site.config)
