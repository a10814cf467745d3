import itertools
import logging

import pytest
from hypothesis import settings

from tests.harness import Casino

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=200, database=None)
settings.register_profile("long", deadline=None, max_examples=10_000, database=None)
settings.load_profile("quick")


@pytest.fixture
def casino(tmp_path, caplog, request):
    """Opens casinos. Whatever a test does to them, no step may crash and the books must balance."""
    opened, numbers = [], itertools.count()

    usual_chat = {"detail": "full"} if request.node.get_closest_marker("full_chat") else {}

    def open_casino(*rolls, kind=Casino, **config):
        opened.append(kind(tmp_path / str(next(numbers)), rolls, usual_chat=usual_chat, **config))
        return opened[-1]

    yield open_casino
    crashes = [each for each in caplog.get_records("call") if each.exc_info and each.levelno >= logging.ERROR]
    for each in opened:
        assert not crashes or getattr(each, "expects_crashes", False), crashes[0].exc_text
        assert each.audit() == []
        each.crash()
