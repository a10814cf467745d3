import pytest

from companion.daemon.wiring import Daemon
from companion.minecraft.reaching import files_of
from companion.problem import Problem
from companion.runtime.loading import load_config
from tests.processes import until
from tests.remote import hosts
from tests.remote.any_host import AnyHost, HostWithAKey


class ByPassword:
    @pytest.mark.parametrize(("password", "why"), [("wrong s3cret", "refused the login of"), (None, "no password")])
    def test_a_wrong_login_gets_one_message(self, site, password, why):
        login = site.keys["login"] | {"password": password}
        said = site.doctor(login=login)
        assert (said.count("FAIL"), why in said, "COMPANION_FILES_PASSWORD" in said) == (1, True, True)
        with pytest.raises(Problem, match=why), Daemon(site.configure(login=login)) as daemon:
            until(lambda: daemon.tick(0.01))

    def test_a_password_in_the_environment_stays_there_and_init_writes_nothing_remote(self, site, monkeypatch):
        monkeypatch.setenv("COMPANION_FILES_PASSWORD", hosts.PASSWORD)
        (properties := site.server.directory / "server.properties").write_text("enable-rcon=false\n")
        assert "Set them in your panel" in site.init("y\ny\n").output
        assert properties.read_text() == "enable-rcon=false\n"
        assert "s3cret" not in site.config.read_text()
        assert files_of(load_config(site.config)).direct().has_properties()


class TestFtp(AnyHost, ByPassword):
    @pytest.fixture
    def host(self):
        return hosts.pyftpdlib

    def test_a_size_that_is_no_number_is_a_fault_of_the_line(self, site, monkeypatch):
        monkeypatch.setattr(hosts.FTPHandler, "ftp_SIZE", lambda handler, _path: handler.respond("213 plenty"))
        assert "SIZE is not a number" in site.doctor()

    def test_ftps_never_falls_back_to_clear_text(self, site):
        assert "does not offer TLS" in site.doctor(directory=site.keys["directory"].replace("ftp", "ftps"))


class TestSftp(HostWithAKey, ByPassword):
    @pytest.fixture
    def host(self):
        return hosts.panel
