"""Checks of the server's files."""

import time
from collections.abc import Iterator
from pathlib import Path

from companion.doctor import survey
from companion.doctor.examination import Examination
from companion.doctor.findings import Finding, fail, ok, warn
from companion.minecraft.directory import LOG
from companion.minecraft.log.follower import CHUNK
from companion.minecraft.log.lines import parse_line
from companion.minecraft.reaching import files_of
from companion.minecraft.remote.access import Unreachable
from companion.minecraft.versions import Spelling, release
from companion.problem import Problem
from companion.storage.data_directory import reading
from companion.text import decode

SLOW_SECONDS = 1.0
LINES_TO_JUDGE = 20  # fewer may all be warnings or one stack trace, which have no INFO header


def directory(site: Examination) -> Iterator[Finding]:
    files = site.files
    if isinstance(files.directory, Path) and not files.directory.is_dir():
        yield fail(
            f"There is no directory {files.directory}.", "Set server.directory to the one with server.properties."
        )
    elif not files.properties():
        yield warn(
            f"Cannot read {files.properties_path}, so its settings are not checked and online mode is assumed.",
            "Check server.directory, and give this user read access.",
        )


def log(site: Examination) -> Iterator[Finding]:
    path = site.files.log
    try:
        head = site.files.source.read(LOG, 0, CHUNK)
    except FileNotFoundError:
        yield fail(
            f"There is no log at {path}.",
            "Start the server, or correct server.directory. For a server on another machine, give its sftp:// address.",
        )
        return
    except Unreachable:
        raise
    except OSError as error:
        yield fail(f"Cannot read the log {path} ({error.strerror}).", "Give this user read access to logs/.")
        return
    lines = head.split(b"\n")
    if len(lines) > LINES_TO_JUDGE and not any(parse_line(decode(line)) for line in lines):
        yield fail(
            f"No line at the start of the log {path} has a header like `[18:04:11] [Server thread/INFO]: `.",
            "Remove the server's custom log4j layout, or make it write INFO lines in the usual form.",
        )
    else:
        yield ok(f"The log {path} is readable.")


def delay(site: Examination) -> Iterator[Finding]:
    """Times what the daemon does for each new line of a remote log."""
    if not (access := site.config.access) or not site.files.exists(LOG):
        return
    began = time.monotonic()
    size = site.files.source.stamp(LOG).size
    site.files.source.read(LOG, max(0, size - 1), 1)
    seconds = time.monotonic() - began + files_of(site.config).poll_seconds / 2
    text = f"Over {access.address.scheme.upper()}, a command is heard about {seconds * 1000:,.0f} ms after it is typed."
    yield ok(text) if seconds < SLOW_SECONDS else warn(text, "Run the companion nearer the server, and prefer SFTP.")
    if access.address.scheme == "ftp":
        yield warn("FTP is not encrypted, so its password and the log travel in clear.", "Prefer sftp:// or ftps://.")


def version(site: Examination) -> Iterator[Finding]:
    fixed, seen = site.config.server.version, site.server.version
    name = seen or fixed
    if name is None:
        yield warn(
            "The server's version is no longer in today's log, so buttons are sent in two spellings, which is longer.",
            "Nothing is needed: the daemon learns it at the server's next start. Or set server.version.",
        )
    elif () < release(name) < survey.OLDEST_VERSION:
        yield fail(f"The server's version is {name}.", "Upgrade it: the companion needs 1.13 or later.")
    elif fixed and seen and release(fixed) != release(seen):
        report = warn if site.server.spelling is Spelling.of(seen) else fail
        yield report(
            f"server.version is {fixed}, but the server runs {seen}. Buttons changed in 1.21.5.",
            "Remove server.version.",
        )
    else:
        yield ok(f"The server is {survey.software(site.files)}, version {name}.")


def online_mode(site: Examination) -> Iterator[Finding]:
    if not site.proxy and not site.files.setting("online-mode", default=True):
        fix = "Set online-mode=true before the casino opens, or make sure that a proxy or login plugin guards logins."
        if len(site.config.servers) > 1:  # a proxy cannot connect to a server in online mode
            fix = "Switch the proxy's forwarding on in this server, and let only the proxy reach its port."
        yield warn(
            "online-mode=false: unless a proxy or login plugin checks players, anyone can take any name and its chips.",
            fix,
        )


def online_mode_change(site: Examination) -> Iterator[Finding]:
    before, now = site.config.recall("online_mode", site.noted), site.files.properties().get("online-mode")
    now = now and str(now.lower() == "true").lower()
    forwarded = before == "true" and site.has_mojang_uuids
    if before and now and before != now and not forwarded:
        yield warn(
            f"online-mode has changed from {before} to {now} since the casino opened. That changes every UUID, "
            "unless a proxy forwards them, so players would get new accounts and staff would lose their role.",
            f"Set online-mode={before} again. Or run `companion carry-accounts`.",
        )
    elif _uuid_versions(site) >= {"3", "4"}:
        yield warn(
            "The ledger has both online and offline UUIDs, so online-mode or a proxy's forwarding has changed.",
            "Keep to one mode. `companion status --json` lists the accounts, with the chips left in the old ones.",
        )


def _uuid_versions(site: Examination) -> set[str]:
    try:
        with reading(site.config.data_directory) as ledger:
            return {player[14:15] for player in ledger.document_keys("player")}
    except (Problem, OSError):
        return set()  # the check of the books has said so
