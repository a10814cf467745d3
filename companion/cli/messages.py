"""`companion messages`."""

from pathlib import Path

import typer

from companion.chat.catalogue import shipped
from companion.chat.language import Language, is_language
from companion.chat.proofreading import proofread
from companion.chat.theme import shipped_theme
from companion.config.flavour import THEMES
from companion.problem import Problem


def show_catalogue(code: str) -> None:
    if code not in shipped():
        raise Problem(f"No language `{code}` is shipped. There are: {', '.join(shipped())}. Start one with --template.")
    print(shipped()[code].read_text(encoding="utf-8"), end="")


def show_theme(name: str) -> None:
    if name.lower() not in THEMES:
        raise Problem(f"No theme `{name}` is shipped. There are: {', '.join(THEMES)}.")
    print(shipped_theme(name.lower()).read_text(encoding="utf-8"), end="")


def check_file(path: Path, code: str | None) -> None:
    code = code or (path.stem if is_language(path.stem) else "en")
    if not is_language(code):
        raise Problem(f"`{code}` is not a language's code, such as it or pt_PT.")
    wrong, missing = proofread(path, Language(code))
    for title, lines in (("Wrong:", wrong), ("Missing, here in English:", missing)):
        if lines:
            print(title, *lines, "", sep="\n")
    print(f"{path}, as {code}: {len(wrong)} wrong, {len(missing)} missing.")
    if wrong or missing:
        raise typer.Exit(1)
