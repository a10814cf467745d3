"""What `companion run` does when it finds no config and has someone to ask."""

from pathlib import Path

from companion.cli.asking import Stopped, agreed, answer_to
from companion.cli.doctor import offer_edit, show_finding
from companion.cli.init import set_up
from companion.doctor.checkup import check_up
from companion.doctor.findings import Level
from companion.minecraft.files import PROPERTIES
from companion.problem import Problem
from companion.runtime.loading import load_config

LISTEN_SECONDS = 120
WHERE = (
    f"Where is the Minecraft server? Type the folder that holds {PROPERTIES}, "
    "or a panel's address as sftp://USER@HOST:PORT/"
)


def set_up_by_asking(path: Path) -> None:
    print(f"There is no {path.absolute()}, so a few questions will set up a new casino. To leave, type stop.")
    _write_config(path)
    question = "Test the chat now? The server must be up, and you in the game."
    while agreed(question, usually=True) and not _chat_works(path):
        question = "Test it again? If not, the casino starts as it is."
    print("Starting. To test the chat later, run `companion doctor --listen`.", flush=True)


def _write_config(path: Path) -> None:
    here = Path(PROPERTIES).exists()
    while not path.exists():
        where = answer_to(f"{WHERE} (Enter for this folder)" if here else WHERE)
        if where is None:
            raise Problem(f"The input ended, and there is still no {path}. Write one with `companion init SERVER_DIR`.")
        if where or here:
            try:
                set_up(where.strip("'\"") or ".", path, None)  # a folder dragged into a terminal comes in quotes
            except Problem as problem:
                if isinstance(problem, Stopped) or path.exists():
                    raise
                print(problem)


def _chat_works(path: Path) -> bool:
    """Runs `doctor --listen`, and shows only what stands in the way."""
    works, listening = True, False
    for finding in check_up(load_config(path), LISTEN_SECONDS, None):
        listening |= finding.level is Level.TODO
        works &= finding.level is not Level.FAIL
        if listening or finding.level is Level.FAIL:
            show_finding(finding)
        if finding.edit:
            offer_edit(path, finding.edit, "Written.")
    return works
