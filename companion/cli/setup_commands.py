"""The commands that set a casino up."""

from pathlib import Path
from typing import Annotated

import typer

from companion.cli.app import DEFAULT_CONFIG, ConfigFile, _config, _named, app


@app.command()
def init(
    context: typer.Context,
    server_dir: Annotated[Path, typer.Argument(metavar="SERVER_DIR", help="Holds server.properties.")],
    config: ConfigFile = None,
    rcon_host: Annotated[
        str | None, typer.Option(metavar="HOST", help="If the server is in another container.")
    ] = None,
) -> None:
    """Write a config for a server. Asks before overwriting anything."""
    from companion.cli.init import set_up

    set_up(server_dir, _named(context, config) or DEFAULT_CONFIG, rcon_host)


@app.command()
def doctor(
    context: typer.Context,
    config: ConfigFile = None,
    listen: Annotated[bool, typer.Option("--listen", help="Also test chat, with a phrase typed in game.")] = False,
    seconds: Annotated[int, typer.Option(min=1, max=3600, help="How long --listen waits.")] = 120,
) -> None:
    """Check the config, data, log, RCON and server settings. Exits with 1 on any failure."""
    from companion.cli.doctor import examine

    examine(_config(context, config), seconds if listen else None)
