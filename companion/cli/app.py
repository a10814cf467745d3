"""The commands and their flags."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from companion import __version__

if TYPE_CHECKING:
    from companion.config import Config

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)

DEFAULT_CONFIG = Path("config.yaml")
ConfigFile = Annotated[Path | None, typer.Option("--config", metavar="FILE", help="Default: config.yaml.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]


def _named(context: typer.Context, file: Path | None) -> Path | None:
    """--config may stand before the command or after it."""
    return file or context.obj


def _config(context: typer.Context, file: Path | None) -> "Config":
    from companion.config import load_config

    return load_config(_named(context, file) or DEFAULT_CONFIG)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"blackjack-companion {__version__}")
        raise typer.Exit


@app.callback()
def companion(
    context: typer.Context,
    config: ConfigFile = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Blackjack in Minecraft chat. Try `companion play` first: it needs no server."""
    context.obj = config


@app.command()
def run(
    context: typer.Context,
    config: ConfigFile = None,
    from_state: Annotated[
        bool, typer.Option("--from-state", help="If ledger.db is lost, start again from state.yaml.")
    ] = False,
) -> None:
    """Run the casino beside a server."""
    from companion.cli.run import run_daemon

    run_daemon(_config(context, config), from_state)


@app.command()
def play(
    context: typer.Context,
    config: Annotated[Path | None, typer.Option(metavar="FILE", help="Play this config's tables.")] = None,
    rolls: Annotated[str, typer.Option(metavar="9,10,8", help="The first cards, as ranks.")] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print only each settled round's record.")] = False,
) -> None:
    """Play in the terminal, against a stand-in server, on scratch data."""
    from companion.cli.play import play_in_terminal

    play_in_terminal(_config(context, config) if _named(context, config) else None, rolls, as_json)


@app.command()
def status(context: typer.Context, config: ConfigFile = None, as_json: AsJson = False) -> None:
    """Show the bank, the players' chips and the tables."""
    from companion.cli.books import show_status

    show_status(_config(context, config), as_json)


@app.command()
def history(context: typer.Context, config: ConfigFile = None, as_json: AsJson = False) -> None:
    """List finished rounds, oldest first."""
    from companion.cli.history import show_history

    show_history(_config(context, config), as_json)


@app.command()
def audit(context: typer.Context, config: ConfigFile = None) -> None:
    """Replay every posting against the balances and rounds. Exits with 1 on any difference."""
    from companion.cli.books import run_audit

    run_audit(_config(context, config))


@app.command()
def messages(config: ConfigFile = None) -> None:
    """Print the message catalogue, to copy from when rewording or translating."""
    from companion.chat.catalogue import DEFAULTS

    print(DEFAULTS.read_text(encoding="utf-8"), end="")
