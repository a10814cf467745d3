"""`companion odds` and `companion report`, and their flags."""

from pathlib import Path
from typing import Annotated

import typer

from companion.cli.app import AsJson, ConfigFile, _config, app


@app.command()
def odds(
    context: typer.Context,
    config: ConfigFile = None,
    as_json: AsJson = False,
    simulate: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=10**9, help="Also play N rounds of each table's rules.")
    ] = None,
) -> None:
    """Show each table's house edge, the risk to its bank, and best play."""
    from companion.cli.odds import show_odds

    show_odds(_config(context, config), as_json, simulate)


@app.command()
def report(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="Default: report.html.")] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="The same as FILE.")] = None,
    config: ConfigFile = None,
) -> None:
    """Write one HTML page on the bank, tables, dealers, winners, losers and debts."""
    from companion.cli.report import write_report

    if file and output and file != output:
        raise typer.BadParameter(f"name one file, not both {file} and {output}")
    write_report(_config(context, config), file or output or Path("report.html"))
