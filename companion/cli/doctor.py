"""`companion doctor`."""

from collections import Counter
from itertools import chain
from pathlib import Path

from companion.cli.asking import agreed
from companion.config.settings import Config
from companion.doctor import config_edit, data
from companion.doctor.checkup import check_up
from companion.doctor.findings import Finding, Level
from companion.problem import Problem

WRITTEN = "Written. Run `companion doctor --listen` again to confirm it, and reload a running daemon."


def examine(
    config: Config,
    path: Path,
    listen_seconds: int | None,
    cashier_player: str | None = None,
    server: str | None = None,
    table_trial: tuple[str, int] | None = None,
) -> None:
    counts: Counter[Level] = Counter()
    checks = check_up(config, listen_seconds, cashier_player, server, table_trial)
    for finding in chain(data.secrets(config, path), checks):
        counts[finding.level] += 1
        show_finding(finding)
        if finding.edit:
            offer_edit(path, finding.edit, WRITTEN)
    summary = f"Failures: {counts[Level.FAIL]}. Warnings: {counts[Level.WARN]}."
    if counts[Level.FAIL]:
        raise Problem(summary, exit_code=1)
    print(summary if listen_seconds else f"{summary} To test chat itself, add --listen.")


def offer_edit(path: Path, edit: config_edit.Edit, then_say: str) -> None:
    if agreed(f"      Write that into {path}?"):
        try:
            config_edit.write(path, edit)
        except Problem as problem:
            print(f"      {problem}")
        else:
            print(f"      {then_say}")


def show_finding(finding: Finding) -> None:
    print(f"{finding.level:<5} {finding.text}", flush=True)
    if finding.fix:
        print(f"      Fix: {finding.fix}", flush=True)
