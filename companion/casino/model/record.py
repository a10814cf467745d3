"""A finished round, as it is stored and as `companion history --json` prints it."""

from typing import Any

Record = dict[str, Any]
