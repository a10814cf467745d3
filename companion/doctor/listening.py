"""`doctor --listen`. The log holds passwords and private messages, so only the test phrase's line is shown."""

import re
import secrets
import time
from collections.abc import Collection, Iterator
from contextlib import closing

from companion.chat.grammar import strip_prefix
from companion.decoding import decode
from companion.doctor.essentials import LOCAL_PREFIXES
from companion.doctor.findings import Finding, Level, fail, ok
from companion.doctor.proposal import accounts_in, propose
from companion.doctor.quoting import quoted, quoted_list
from companion.doctor.site import Site
from companion.minecraft.log.follower import Follower, lines_with
from companion.minecraft.log.formats import who_said
from companion.minecraft.log.lines import Entry, Kind, parse_line, without_colour
from companion.runtime.connection.server import SLASH

POLL_SECONDS = 0.1
ECHO_SECONDS = 0.5  # a plugin may log its own copy of a chat line, before the server's


def listen(site: Site, seconds: int) -> Iterator[Finding]:
    with closing(site.files.follow()) as follower:
        if follower.error or not site.connected:
            yield fail("Chat was not tested: that needs both the log and RCON.", "Put the failures above right.")
            return
        phrase = f"test {secrets.randbelow(900_000) + 100_000}"
        also = f" (or {SLASH} {phrase}, to test that instead)" if site.server.slash_works else ""
        yield Finding(Level.TODO, f"Within {seconds} s, type in game: {site.config.chat.prefix[0]} {phrase}{also}")
        lines = _wait_for(phrase, follower, seconds, site.config.server.log_encoding)
    if not lines:
        yield fail(
            "The phrase did not appear in the log as chat.",
            "Check that server.directory is the server that you are on. If a plugin takes a leading ! for a shout, "
            f"set chat.prefix to {quoted(LOCAL_PREFIXES[0])}. If one keeps chat out of the log, play with /bj.",
        )
        return
    online = set((site.online() or {}).values())
    verdicts = [list(_judge(site, line, phrase, online)) for line in lines]
    yield from min(verdicts, key=lambda findings: sum(each.level is Level.FAIL for each in findings))


def _wait_for(phrase: str, follower: Follower, seconds: float, encoding: str) -> list[str]:
    deadline, lines = time.monotonic() + seconds, []
    while time.monotonic() < deadline:
        for raw in lines_with(follower.read(), [phrase.encode()]):
            if _is_ours(line := without_colour(decode(raw, encoding)).rstrip(), phrase):
                lines.append(line)
                deadline = min(deadline, time.monotonic() + ECHO_SECONDS)
        if follower.drained:
            time.sleep(POLL_SECONDS)
    return lines


def _is_ours(line: str, phrase: str) -> bool:
    if "issued server command" not in line:
        return line.lower().endswith(phrase)
    entry = parse_line(line)
    return entry is not None and entry.kind is Kind.COMMAND and strip_prefix(entry.text.lower(), [SLASH]) == phrase


def _judge(site: Site, line: str, phrase: str, online: Collection[str]) -> Iterator[Finding]:
    yield ok("The log has: " + "".join(each if each.isprintable() else "?" for each in line))
    entry = parse_line(line)
    if entry is None:
        yield fail(
            "That line is not the server's own: its header is unknown, or names a mod's logger.",
            "Remove any custom log4j layout, and let the server log chat itself.",
        )
    elif entry.kind is Kind.COMMAND:
        yield _judge_command(site, entry, online)
    else:
        yield from _judge_chat(site, entry.text, phrase, online)


def _judge_command(site: Site, entry: Entry, online: Collection[str]) -> Finding:
    if not site.server.slash_allowed:
        return fail("/bj is off, by chat.slash or by online-mode=false.", "Type the phrase in chat.")
    if entry.player not in online:
        return fail(f"{entry.player} is not an online account.", "Type the phrase as a player, in game.")
    return ok(f"Credited to {entry.player}, through /bj.")


def _judge_chat(site: Site, text: str, phrase: str, online: Collection[str]) -> Iterator[Finding]:
    prefixes = site.config.chat.prefix
    # A shout loses its first character.
    starts = "|".join(re.escape(each) for prefix in prefixes for each in (prefix, prefix[1:]) if each)
    typed = re.search(rf"(?:(?:{starts}) +)?{phrase}$", text, re.IGNORECASE)
    head, message = (text[: typed.start()], typed[0]) if typed else (text, "")
    said = who_said(text, site.server.formats, online)
    credited = said is not None and not said.sayer and said.name in online
    if said and credited:
        message = said.message
    elif said and said.sayer:
        yield fail(
            f"Credited to nobody: the line could be a /say from {said.sayer}.",
            "Type it in plain chat. If that word is a rank, rename the rank.",
        )
    else:
        yield _unheard(head, message, online)
    if strip_prefix(message, prefixes) is None:
        yield fail(
            f"The message was logged without {prefixes[0]}, so it is not a command.",
            f"If you typed it whole, a plugin took its start. Under chat, set prefix: {quoted_list(LOCAL_PREFIXES)}",
        )
    elif said and credited:
        yield ok(f"Credited to {said.name}. If that is not who typed it, chat shows nicknames.")


def _unheard(head: str, message: str, online: Collection[str]) -> Finding:
    names = accounts_in(head, online)
    if not names:
        return fail(
            "Credited to nobody: the line shows no online account's name. Is that a nickname?",
            "Make the chat plugin show the account name ({USERNAME} in EssentialsX), or play with /bj.",
        )
    problem = "Credited to nobody: the line fits no entry in chat.formats."
    template = propose(head, message, online)
    if template is None:
        return fail(
            f"{problem} No template can read it safely.",
            "Type it in plain chat. If you did, give chat a format with one name and a mark after it, such as a colon.",
        )
    fix = f"Add to chat.formats: {quoted(template)}"
    if any(each.isalnum() for each in template.partition("{player}")[0]):
        fix += "\n      Where a word before {player} varies, list all its values, as in {Knight|Guest}."
    if len(names) > 1:
        fix += "\n      The name shows twice. Test under a nickname that {player} is on the account name."
    return fail(problem, fix)
