"""The commands and their flags."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from companion import __version__
from companion.cli.usage import BOOKS, PLAYERS, SETTING_UP, UPKEEP, Program, Subcommand

if TYPE_CHECKING:
    from companion.config.settings import Config

app = typer.Typer(cls=Program, add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
command = partial(app.command, cls=Subcommand)

DEFAULT_CONFIG = Path("config.yaml")
ConfigFile = Annotated[Path | None, typer.Option("--config", metavar="FILE", help="Default: config.yaml.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]
Since = Annotated[str | None, typer.Option(metavar="DATE", help="From this day, such as 2026-12-25.")]
Until = Annotated[str | None, typer.Option(metavar="DATE", help="Up to and including this day.")]
InSeason = Annotated[str | None, typer.Option(metavar="NAME", help="A season's name, or current, or original.")]
OnDate = Annotated[str | None, typer.Option("--date", metavar="DATE", help="On this day only.")]


def _named(context: typer.Context, file: Path | None) -> Path | None:
    """--config may stand before the command or after it."""
    return file or context.obj


def _path(context: typer.Context, file: Path | None) -> Path:
    return _named(context, file) or DEFAULT_CONFIG


def _config(context: typer.Context, file: Path | None) -> "Config":
    from companion.runtime.loading import load_config

    return load_config(_path(context, file))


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


@command(rich_help_panel=SETTING_UP)
def run(
    context: typer.Context,
    config: ConfigFile = None,
    from_state: Annotated[
        bool, typer.Option("--from-state", help="If ledger.db is lost, start again from state.yaml.")
    ] = False,
    console: Annotated[
        bool, typer.Option("--console", help="Read staff's commands from standard input, even if it is no terminal.")
    ] = False,
) -> None:
    """Run the casino beside a server. With no config, it asks what it needs to know."""
    from companion.cli.run import run_daemon

    run_daemon(_path(context, config), from_state=from_state, console=console)


@command(rich_help_panel=UPKEEP, context_settings={"ignore_unknown_options": True})  # such as a modifier of -2
def do(
    context: typer.Context,
    words: Annotated[
        list[str], typer.Argument(metavar="COMMAND", help='Such as "limit main 20 200", or "help house".')
    ],
    config: ConfigFile = None,
) -> None:
    """Give the running daemon a staff command, and print the answer. Exits with 1 on a refusal."""
    from companion.cli.do import give_command

    if flags := [each for each in words if each.startswith("--")]:
        raise typer.BadParameter(f"there is no option {flags[0]}")
    give_command(_path(context, config), words)


@command(rich_help_panel=UPKEEP)
def stop(context: typer.Context, config: ConfigFile = None) -> None:
    """Stop the running daemon, and wait until it has stopped."""
    from companion.cli.do import stop_daemon

    stop_daemon(_path(context, config))


@command(rich_help_panel=UPKEEP)
def uninstall(
    context: typer.Context,
    config: ConfigFile = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask. It cashes nobody out without --cash-out.")] = False,
    cash_out: Annotated[bool, typer.Option("--cash-out", help="Cash out the players who are online.")] = False,
) -> None:
    """Remove the casino's objectives, bars and entities from each server. Deletes no data. Stop the daemon first."""
    from companion.cli.uninstall import leave_servers

    leave_servers(_config(context, config), yes=yes, pay=cash_out)


@command(rich_help_panel=SETTING_UP)
def play(
    context: typer.Context,
    config: Annotated[Path | None, typer.Option(metavar="FILE", help="Play this config's tables.")] = None,
    rolls: Annotated[str, typer.Option(metavar="9,10,8", help="The first cards, as ranks.")] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print only each settled round's record.")] = False,
) -> None:
    """Play in the terminal, against a stand-in server, on scratch data."""
    from companion.cli.play import play_in_terminal

    play_in_terminal((lambda: _config(context, config)) if _named(context, config) else None, rolls, as_json)


@command(rich_help_panel=BOOKS)
def status(context: typer.Context, config: ConfigFile = None, as_json: AsJson = False) -> None:
    """Show the bank, the players' chips and the tables, as they are in force."""
    from companion.cli.status import show_status

    show_status(_path(context, config), as_json)


@command(rich_help_panel=BOOKS)
def history(
    context: typer.Context,
    config: ConfigFile = None,
    player: Annotated[str | None, typer.Option(help="An account name, character name or UUID.")] = None,
    table: str | None = None,
    dealer: str | None = None,
    since: Since = None,
    until: Until = None,
    season: InSeason = None,
    date: OnDate = None,
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV, one row a hand.")] = False,
) -> None:
    """List finished rounds, oldest first."""
    from companion.cli.history import show_history
    from companion.reports.history import Filters
    from companion.reports.when import When

    filters = Filters(player, table, dealer, When(date or since, date or until, season))
    show_history(_config(context, config), filters, as_json, as_csv)


@command(rich_help_panel=BOOKS)
def statement(
    context: typer.Context,
    player: str,
    config: ConfigFile = None,
    since: Since = None,
    until: Until = None,
    date: OnDate = None,
) -> None:
    """Answer "what happened to my chips?": every change, with its cause and the running total."""
    from companion.cli.history import show_statement

    show_statement(_config(context, config), player, date or since, date or until)


@command("round", rich_help_panel=BOOKS)
def round_(
    context: typer.Context, number: Annotated[int, typer.Argument(min=1, max=10**9)], config: ConfigFile = None
) -> None:
    """Retell a finished round: every bet, card, move, check and cheat."""
    from companion.cli.history import show_round

    show_round(_config(context, config), number)


@command(rich_help_panel=BOOKS)
def actions(context: typer.Context, config: ConfigFile = None, as_json: AsJson = False) -> None:
    """List what dealers, hosts, owners and staff have done."""
    from companion.cli.history import show_actions

    show_actions(_config(context, config), as_json)


@command(rich_help_panel=UPKEEP)
def backup(context: typer.Context, file: Path, config: ConfigFile = None) -> None:
    """Copy the ledger to FILE. Safe while the daemon runs."""
    from companion.storage.backup import back_up

    back_up(_config(context, config).data_directory, file)
    print(f"Backed up to {file}.")


@command(rich_help_panel=UPKEEP)
def restore(context: typer.Context, file: Path, config: ConfigFile = None) -> None:
    """Replace the ledger with a backup, keeping the present files aside. Stop the daemon first."""
    from companion.cli.books import run_restore

    run_restore(_config(context, config), file)


@command(rich_help_panel=UPKEEP)
def season(
    context: typer.Context,
    name: str,
    config: ConfigFile = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
    keep_chips: Annotated[bool, typer.Option("--keep-chips", help="Reset only statistics and leaderboards.")] = False,
) -> None:
    """Start a new season: reset chips, debts and statistics, after a backup. Stop the daemon first."""
    from companion.cli.season import start_season

    start_season(_config(context, config), name, yes=yes, keep_chips=keep_chips)


@command("carry-accounts", rich_help_panel=UPKEEP)
def carry(
    context: typer.Context,
    config: ConfigFile = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
) -> None:
    """Carry accounts over by name, after a change of online-mode. Stop the daemon first."""
    from companion.cli.accounts import carry_accounts

    carry_accounts(_config(context, config), yes=yes)


@command(rich_help_panel=UPKEEP)
def audit(context: typer.Context, config: ConfigFile = None) -> None:
    """Read the whole ledger, replay its postings and judge its rounds again. Exits with 1 on any difference."""
    from companion.cli.books import run_audit

    run_audit(_config(context, config))


@command(rich_help_panel=PLAYERS)
def verify(
    proof: Annotated[list[str] | None, typer.Argument(metavar="PROOF", help="From `!bj proof`; - reads input.")] = None,
    commitment: Annotated[str | None, typer.Option(metavar="SEEN", help="The one chat showed, to compare.")] = None,
    page: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a web page that does the same.")] = None,
    config: ConfigFile = None,
) -> None:
    """Check a fair table's proof, and print each round's cards. Exits with 1 on a bad proof. Needs no config."""
    from companion.cli.verify import show_proof, write_page

    if not (proof or page):
        raise typer.BadParameter("give a proof, or --page FILE")
    if page:
        write_page(page)
    if proof:
        show_proof(proof, commitment)


@command(rich_help_panel=SETTING_UP)
def messages(
    config: ConfigFile = None,
    language: Annotated[str | None, typer.Option(metavar="CODE", help="Default: en, or the name of FILE.")] = None,
    check: Annotated[
        Path | None, typer.Option(metavar="FILE", help="List what it lacks or gets wrong. Exits with 1 on either.")
    ] = None,
    template: Annotated[bool, typer.Option("--template", help="Print a whole language file, in English.")] = False,
    theme: Annotated[str | None, typer.Option(metavar="NAME", help="Print a theme: casino or tavern.")] = None,
) -> None:
    """Print the message catalogue, to copy from when rewording or translating."""
    from companion.chat import proofreading
    from companion.cli.messages import check_file, show_catalogue, show_theme

    if check:
        check_file(check, language)
    elif theme:
        show_theme(theme)
    elif template:
        print(proofreading.template(), end="")
    else:
        show_catalogue(language or "en")


@command(rich_help_panel=SETTING_UP)
def schema(config: ConfigFile = None) -> None:
    """Print a JSON Schema of config.yaml, for editors."""
    from companion.config.schema import schema_text

    print(schema_text())


@command(rich_help_panel=SETTING_UP)
def init(
    context: typer.Context,
    server_dir: Annotated[
        str, typer.Argument(metavar="SERVER_DIR", help="Holds server.properties. A path, or sftp://USER@HOST:PORT/.")
    ],
    config: ConfigFile = None,
    rcon_host: Annotated[
        str | None, typer.Option(metavar="HOST", help="If the server is in another container.")
    ] = None,
    key_file: Annotated[Path | None, typer.Option(metavar="FILE", help="A private key for sftp://.")] = None,
) -> None:
    """Write a config for a server. Asks before overwriting anything."""
    from companion.cli.init import run_init

    run_init(server_dir, _path(context, config), rcon_host, key_file)


@command(rich_help_panel=SETTING_UP)
def doctor(
    context: typer.Context,
    player: Annotated[str | None, typer.Argument(metavar="[PLAYER]", help="Whom --contract may try things on.")] = None,
    config: ConfigFile = None,
    listen: Annotated[bool, typer.Option("--listen", help="Also test chat, with a phrase typed in game.")] = False,
    seconds: Annotated[int, typer.Option(min=1, max=3600, help="How long --listen and --table wait.")] = 120,
    cashier: Annotated[
        str | None, typer.Option(metavar="PLAYER", help="Also move one unit of their money each way.")
    ] = None,
    table: Annotated[
        str | None, typer.Option(metavar="PLAYER", help="Also build a sample table before them, and await a click.")
    ] = None,
    server: Annotated[str | None, typer.Option(metavar="NAME", help="Which of `servers` is tried.")] = None,
    contract: Annotated[
        bool, typer.Option("--contract", help="Instead, test all that the companion assumes of the server.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print --contract's cases, for a bug report.")] = False,
) -> None:
    """Check the config, data, log, RCON and server settings. Exits with 1 on any failure."""
    from companion.cli.contract import show_contract
    from companion.cli.doctor import examine

    if contract and (listen or cashier or table):
        raise typer.BadParameter("--contract runs alone, without --listen, --cashier or --table")
    if contract:
        show_contract(_config(context, config), player, server, as_json)
        return
    if player or as_json:
        raise typer.BadParameter("PLAYER and --json go with --contract")
    path = _path(context, config)
    examine(
        _config(context, config),
        path,
        seconds if listen else None,
        cashier,
        server,
        (table, seconds) if table else None,
    )


@command(rich_help_panel=SETTING_UP)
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


@command(rich_help_panel=BOOKS)
def report(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="Default: report.html.")] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="The same as FILE.")] = None,
    config: ConfigFile = None,
    since: Since = None,
    until: Until = None,
    season: InSeason = None,
) -> None:
    """Write one HTML page on the banks, chips outstanding, tables, dealers, winners, losers and debts."""
    from companion.reports.page import write_report
    from companion.reports.when import When

    if file and output and file != output:
        raise typer.BadParameter(f"name one file, not both {file} and {output}")
    path = file or output or Path("report.html")
    figures = write_report(_config(context, config), path, When(since, until, season))
    print(f"Wrote {path}. Rounds: {figures.rounds:,}.")
