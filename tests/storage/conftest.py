import shutil
from pathlib import Path

import pytest

RELEASE_1 = Path(__file__).parent.parent / "compatibility" / "releases" / "1.0.0"


@pytest.fixture
def old(tmp_path):
    """A directory that release 1.0.0 left with a round in play, a debt and a pending transfer."""
    return shutil.copytree(RELEASE_1, tmp_path / "old")
