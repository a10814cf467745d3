import json

import pytest

from companion.problem import Problem
from companion.reports.figures import Figures
from companion.reports.preview import preview
from companion.runtime.loading import load_config
from tests.compatibility.record_release import FromFile
from tests.storage.tampering import document, put, sql

UNKNOWN = {"later": 1}
OVERRIDE = {"later": {"value": 1, "filed": 2}}
PLACE = {"x": 1, "y": 2, "z": 3}


def add(stored, path, keys):
    """Settings and rules are JSON within a string."""
    if isinstance(stored, str):
        return json.dumps(add(json.loads(stored), path, keys))
    return stored | ({path[0]: add(stored[path[0]], path[1:], keys)} if path else keys)


@pytest.mark.parametrize(
    ("kind", "key", "path", "keys"),
    [
        ("table", "main", "", UNKNOWN),
        ("table", "main", "terms settings", UNKNOWN),
        ("table", "main", "terms settings rules pays", UNKNOWN),
        ("table", "main", "round rules", UNKNOWN),
        ("table", "main", "terms overrides", OVERRIDE),
        ("table", "main", "terms overrides", {"place": {"value": PLACE | UNKNOWN, "filed": None}}),
        ("table", "shoe", "terms settings place", UNKNOWN),
        ("house", "house", "overrides", OVERRIDE),
        ("house", "Gilded", "overrides", OVERRIDE),
        ("casino", "", "places shoe", UNKNOWN),
        ("transfer", "1", "terms", UNKNOWN),
    ],
)
def test_an_unknown_key_costs_nothing(old, kind, key, path, keys):
    game, ledger = FromFile(old), old / "data" / "ledger.db"
    before = game.status()
    game.stop()
    put(ledger, kind, key, add(document(ledger, kind, key), path.split(), keys))
    game.start()
    assert (game.status(), game.audit()) == (before, [])
    game.stop()


def test_an_unknown_rule_in_a_record_does_not_stop_the_report(casino):
    game = casino(9, 1, 10, 8)
    game.say("Mira: bet 50")
    sql(game.config.data_directory / "ledger.db", "UPDATE rounds SET record = json_set(record, '$.rules.later', 1)")
    assert Figures(preview(game.config, game.ledger), game.ledger).rounds == 1


@pytest.mark.parametrize(
    "text",
    [
        "tables: {main: {later: 1}}",
        "tables: {main: {rules: {pays: {later: 1}}}}",
        "tables: {main: {place: {x: 1, y: 2, z: 3, later: 1}}}",
        "cashier: {currency: item, later: 1}",
    ],
)
def test_the_config_still_refuses_one(tmp_path, text):
    (tmp_path / "config.yaml").write_text(text)
    with pytest.raises(Problem, match="later: is not a known key"):
        load_config(tmp_path / "config.yaml")
