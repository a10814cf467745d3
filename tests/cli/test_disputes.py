import pytest

from tests.harness import Casino
from tests.processes import companion


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    directory = tmp_path_factory.mktemp("dispute")
    game = Casino(directory, [9, 10, 6, 10, 9, 2, 3], staff=["Aldric"])
    game.say("Mira: bet 50")
    game.wait(86_400)
    game.say("Aldric: refund 1 Mira the server lagged", "Aldric: take Mira 5 a broken glass", "Mira: bet 10")
    game.stop()
    (directory / "config.yaml").write_text("tables: {main: {}}")
    return lambda *words: companion(*words, cwd=directory)


def test_a_round_is_retold_only_once_it_is_over(printed):
    told, in_play = printed("round", 1).stdout, printed("round", 2)
    assert "12:01:00 Mira stays (timed out)" in told
    assert 'Aldric refunded Mira 50: "the server lagged"' in told
    assert (in_play.returncode, in_play.stdout, "is not over" in in_play.stderr) == (2, "", True)


def test_a_statement_has_reasons_and_dates(printed):
    lines = printed("statement", "Mira", "--since", "2027-01-16").stdout.splitlines()
    assert [" ".join(line.split()[1:]) for line in lines[:-1]] == [
        "+50 1,000 loss refund, from the bank of house, for round 1, by Aldric: the server lagged",
        "-5 995 take, to outside (staff), by Aldric: a broken glass",
    ]
    assert "take Mira 5 a broken glass" in printed("actions").stdout
