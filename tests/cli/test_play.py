import json

from tests.processes import companion


def test_a_two_card_21_on_500_ends_1000_up(tmp_path):
    (tmp_path / "config.yaml").write_text("not: read")
    result = companion("play", "--rolls", "9,1,10,8", typed="Mira: !bj bet 500\n", cwd=tmp_path)
    assert "+1,000 (2,000 chips)" in result.stdout.splitlines()[-2]
    assert [each.name for each in tmp_path.iterdir()] == ["config.yaml"]


def test_json_prints_only_records_and_the_clock_moves_only_on_wait():
    typed = "Tobin: !bj bet 50\nwait 59\nhit\nwait 60\nbet 10\n"
    result = companion("play", "--json", "--rolls", "9,2,3,4,8,9,2,3", typed=typed)
    [record] = map(json.loads, result.stdout.splitlines())
    assert record["dealer"] == {"name": "Franz", "cards": [9, 8], "total": 17}
    assert (record["hands"][0]["player"], record["hands"][0]["cards"]) == ("Tobin", [2, 3, 4])


def test_bad_rolls_are_refused():
    result = companion("play", "--rolls", "9,11")
    assert (result.returncode, "1 to 10" in result.stderr) == (2, True)


def test_a_line_that_cannot_be_used_is_explained_and_play_goes_on():
    result = companion("play", typed=f"wait soon\n{'x' * 300}\nbalance\n")
    assert [line.split()[:2] for line in result.stderr.splitlines()] == [["`wait`", "takes"], ["Not", "sent:"]]
    assert "1,000 chips" in result.stdout
