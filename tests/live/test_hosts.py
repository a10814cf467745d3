import pytest

from companion.config.settings import Config
from companion.minecraft.reaching import files_of
from companion.minecraft.remote.access import Refused
from tests.live import system_hosts
from tests.remote.any_host import HostWithAKey


class TestOpenSsh(HostWithAKey):
    @pytest.fixture
    def host(self):
        return system_hosts.openssh


class TestVsftpd(HostWithAKey):
    @pytest.fixture
    def host(self):
        return system_hosts.vsftpd


def test_a_locked_key_needs_its_passphrase(tmp_path):
    (tmp_path / "server.properties").write_text("motd=Welcome\n")
    with system_hosts.openssh(tmp_path, "open sesame") as keys:

        def files(**login):
            return files_of(Config.model_validate({"server": keys | {"login": keys["login"] | login}})).direct()

        assert files().properties() == {"motd": "Welcome"}
        files().source.close()
        for wrong in ({"password": "barley"}, {"password": None}, {"key_file": tmp_path / "server.properties"}):
            with pytest.raises(Refused, match="Cannot use the key"):
                files(**wrong).properties()
