"""`companion doctor --contract`."""

import json
from collections import Counter
from collections.abc import Generator
from contextlib import closing

from companion.config.settings import Config
from companion.doctor import connection
from companion.doctor.checkup import server_named
from companion.doctor.contract.runner import CaseResult, clear_up, run_cases
from companion.doctor.contract.trial import Trial
from companion.doctor.examination import Examination, RconLost
from companion.doctor.findings import Level
from companion.minecraft.commands import queries
from companion.minecraft.reaching import rcon_login
from companion.minecraft.remote.access import Unreachable
from companion.problem import Problem

NOT_CLEARED = "RCON stopped answering, so the test may have left something behind. Run it again to clear that up."


def show_contract(config: Config, player: str | None, server: str | None, as_json: bool) -> None:
    results = []
    with closing(Examination(server_named(config, server))) as site, closing(_results(site, player)) as running:
        for result in running:
            results.append(result)
            if not as_json:
                _show(result)
        version = site.server.release if site.connected else None
    counts = Counter(each.result for each in results)
    summary = f"Passed: {counts['pass']}. Failed: {counts['fail']}. Skipped: {counts['skip']}."
    if as_json:
        cases = [each._asdict() | {"sent": "\n".join(each.sent), "got": "\n".join(each.got)} for each in results]
        print(json.dumps({"version": version, "cases": cases}, indent=1))
    if counts["fail"]:
        raise Problem(summary if as_json else f"{summary} For a bug report, add --json.", exit_code=1)
    if not as_json:
        print(summary)


def _results(site: Examination, player: str | None) -> Generator[CaseResult, None, None]:
    def send(command: str) -> str:
        return site.ask(queries.send(command))

    try:
        failures = [each for each in connection.login(site) if each.level is Level.FAIL]
    except Unreachable as error:
        raise Problem(f"{error.cause} {error.cure}", exit_code=1) from None
    except RconLost as error:
        raise Problem(f"RCON stopped answering: {error}.", exit_code=1) from None
    if failures:
        raise Problem(f"{failures[0].text} {failures[0].fix}", exit_code=1)
    login, trial = rcon_login(site.config), Trial(site.server, player)
    try:
        yield from run_cases(trial, send, [login.password.get_secret_value(), login.host])
    except RconLost:
        yield CaseResult("RCON stays up", "fail", [], [], "Expected: The server answers every order.", "RconClient.run")
    finally:
        try:
            site.close()  # an interrupted order's reply may still be on its way
            site.connect(login)
            clear_up(trial, send)
        except (OSError, RconLost):
            raise Problem(NOT_CLEARED, exit_code=1) from None


def _show(result: CaseResult) -> None:
    print(f"{result.result:<5} {result.name}. {result.why}".rstrip(), flush=True)
    if result.result == "fail" and result.got:
        print(f"      Sent {result.sent[-1]!r}; the reply was {result.got[-1]!r}.")
