"""Holds the stand-in's wording to the game's language files, as npm's minecraft-data has them."""

import json
from pathlib import Path

import pytest

from companion.sandbox.families import RELEASES, rules_for
from companion.sandbox.wording import WORDING

DATA = Path(__file__).parent / "node_modules/minecraft-data/minecraft-data/data/pc"
VERSIONS = [version for version in RELEASES if (DATA / version / "language.json").exists()]

pytestmark = pytest.mark.skipif(not DATA.exists(), reason="run `npm ci` in tests/live")


def test_the_language_files_span_the_versions():
    assert {"1.13", "1.16.1", "1.20.5", "1.21.5", "26.1"} <= set(VERSIONS)


@pytest.mark.parametrize("version", VERSIONS)
def test_every_entry_is_the_games(version):
    language = json.loads((DATA / version / "language.json").read_text(encoding="utf-8"))
    ours = rules_for("vanilla", version).wording
    assert {key: ours.get(key) for key in WORDING} == {key: language.get(key) for key in WORDING}
