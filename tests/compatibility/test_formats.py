"""A stored shape changes only with the format's number, and a migration."""

import json
from pathlib import Path

from companion.storage.schema import VERSION
from tests.compatibility.surface import stored_shapes

FORMATS = Path(__file__).parent / "formats"


def test_the_stored_shapes_are_those_of_their_format():
    """While a format is unreleased, `python -m tests.compatibility.record_release --format` takes up a change."""
    assert stored_shapes() == json.loads((FORMATS / f"{VERSION}.json").read_text(encoding="utf-8"))
