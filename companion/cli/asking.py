"""The terminal: asking a question, and printing players' text as it is."""

from typing import TYPE_CHECKING

from companion.daemon.keyboard import read_line
from companion.daemon.spool import STOP
from companion.problem import Problem

if TYPE_CHECKING:
    from rich.console import Console


def answer_to(question: str) -> str | None:
    """Asks a question, and returns the line typed, or None if the input has ended."""
    print(question, flush=True)  # a panel's console shows only whole lines
    line = read_line()
    return None if line is None else unless_stop(line).strip()


def unless_stop(line: str) -> str:
    """Ends the command at `stop`, which is what a panel's Stop button types."""
    if line.strip().lower() == STOP:
        raise Stopped("Stopped.", exit_code=1)
    return line


class Stopped(Problem):
    pass


def agreed(question: str, *, usually: bool = False) -> bool:
    """Asks for a yes or a no. Enter alone gives the usual one, and a script that gives no answer has not agreed."""
    answer = answer_to(f"{question} {'[Y/n]' if usually else '[y/N]'}")
    return answer is not None and (answer.lower() in ("y", "yes") if answer else usually)


def plain_console() -> "Console":
    """Players' names are printed as they are, never read as markup."""
    from rich.console import Console

    return Console(markup=False, highlight=False, emoji=False)
