"""Doctor, on a network with a modded server behind Velocity."""

import pytest

from tests.cli.test_network import OFFLINE, VELOCITY, add, pair  # noqa: F401 (a fixture)

FORGE, OLD_FORGE = "config/proxy-compatible-forge.toml", "config/pcf-common.toml"
FORWARDING = '[forwarding]\nenabled = true\nmode = "MODERN"\nsecret = "s3cret"'


@pytest.fixture
def doctor(pair):  # noqa: F811
    def with_town(files):
        add(pair.hub, VELOCITY)
        add(pair.town, OFFLINE | files)
        said = pair.doctor()
        assert "s3cret" not in said
        return said

    return with_town


@pytest.mark.parametrize(
    "files",
    [
        {FORGE: FORWARDING},
        {FORGE: '[forwarding]\nsecret = "s3cret"'},
        {OLD_FORGE: '[modernForwarding]\nforwardingSecret = "s3cret"'},
        {OLD_FORGE: 'forwardingSecret = "s3cret"'},
        {"config/FabricProxy-Lite.toml": 'secret = "s3cret"'},
    ],
)
def test_a_mod_that_takes_velocitys_forwarding_is_known(doctor, files):
    said = doctor(files)
    assert "ok town: Velocity authenticates" in said
    assert ("FAIL" in said, "online-mode=true" in said) == (False, False)


@pytest.mark.parametrize(
    "files",
    [
        {},
        {FORGE: FORWARDING.replace("true", "false"), OLD_FORGE: 'forwardingSecret = "s3cret"'},
        {FORGE: FORWARDING.replace("s3cret", "")},
        {FORGE: "[forwarding"},
        {FORGE: "forwarding = 7"},
        {OLD_FORGE: 'forwardingSecret = ""'},
    ],
)
def test_without_forwarding_the_advice_is_never_what_a_proxy_cannot_connect_to(doctor, files):
    said = doctor(files)
    assert "FAIL The UUID schemes are mixed" in said
    assert ("Proxy Compatible Forge" in said, "online-mode=true" in said) == (True, False)
