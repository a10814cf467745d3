"""`companion do` and `companion stop`."""

from pathlib import Path

from companion.config.reading import data_directory_of
from companion.daemon import spool
from companion.daemon.keyboard import STATUS
from companion.daemon.presence import is_running
from companion.problem import Problem


def give_command(config: Path, words: list[str]) -> None:
    # The shell has taken the quotes off a name with spaces in it.
    typed = " ".join(f'"{each}"' if len(words) > 1 and " " in each and '"' not in each else each for each in words)
    word = typed.strip().lower().removeprefix("/")
    if word == spool.STOP:
        stop_daemon(config)
    elif word == STATUS:
        from companion.cli.status import show_status

        show_status(config, as_json=False)
    else:
        _ask(data_directory_of(config), typed)


def stop_daemon(config: Path) -> None:
    directory = data_directory_of(config)
    if _is_running(directory):
        spool.stop(directory)
        print("The daemon has stopped.")
    else:
        print(f"No daemon is running on {directory}.")


def _ask(directory: Path, typed: str) -> None:
    if not _is_running(directory):
        raise Problem(f"No daemon is running on {directory}. Start one with `companion run`.", exit_code=1)
    answer = spool.ask(directory, typed)
    if not answer.done:
        raise Problem("\n".join(answer.lines), exit_code=1)
    print("\n".join(answer.lines))


def _is_running(directory: Path) -> bool:
    try:
        return is_running(directory)
    except PermissionError:
        raise Problem(
            f"This user cannot write to {directory}. Only one who can may give the daemon commands."
        ) from None
