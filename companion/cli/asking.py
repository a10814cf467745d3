"""The terminal: asking a question, and printing players' text as it is."""

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console


def agreed(question: str) -> bool:
    """Only a yes counts. A script that gives no answer has not agreed."""
    print(f"{question} [y/N] ", end="", flush=True)
    answer = sys.stdin.readline(100)
    if not (answer.endswith("\n") and sys.stdin.isatty()):
        print()
    return answer.strip().lower() in ("y", "yes")


def plain_console() -> "Console":
    """Players' names are printed as they are, never read as markup."""
    from rich.console import Console

    return Console(markup=False, highlight=False, emoji=False)
