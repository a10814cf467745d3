"""Skips the tests that assume POSIX. `make test-windows` loads this with `-p`."""

from fnmatch import fnmatchcase

import pytest

# By the pattern of a test's ID, in which ? stands for a square bracket.
ASSUMES_POSIX: dict[str, str] = {}


def pytest_collection_modifyitems(items):
    for item in items:
        for pattern, reason in ASSUMES_POSIX.items():
            if fnmatchcase(item.nodeid, pattern):
                item.add_marker(pytest.mark.skip(reason=reason))
