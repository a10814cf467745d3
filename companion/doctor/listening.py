"""`doctor --listen`. The log holds passwords and private messages, so only the test phrase's line is shown."""

import re
import secrets
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing

from companion.chat.grammar import command_in_chat, strip_prefix
from companion.config.settings import MAX_FORMATS
from companion.doctor.chat import slash_advice
from companion.doctor.config_edit import Edit
from companion.doctor.essentials import LOCAL_PREFIXES
from companion.doctor.examination import Examination
from companion.doctor.findings import Finding, Level, fail, ok, warn
from companion.doctor.proposal import ChatLine, Proposal, accounts_in, propose
from companion.doctor.quoting import quoted, quoted_list, visible
from companion.minecraft.log.follower import Follower, lines_with
from companion.minecraft.log.formats import who_said
from companion.minecraft.log.lines import Kind, LogEntry, parse_line, without_colour
from companion.runtime.connection.server import SLASH
from companion.text import decode

COMMAND_LINE = "issued server command"
_ENDS_A_HEAD = re.compile(r"[:>»\])] $")
POLL_SECONDS = 0.1
ECHO_SECONDS = 0.5  # a plugin may log its own copy of a chat line, before the server's


def listen(site: Examination, seconds: int) -> Iterator[Finding]:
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
            f"set chat.prefix to {quoted(LOCAL_PREFIXES[0])}. One may keep chat out of the log. {slash_advice(site)}",
        )
        return
    online = set((site.online() or {}).values())
    verdicts = [list(_judge(site, line, phrase, online)) for line in lines]
    yield from min(verdicts, key=_distance_from_working)
    heard = [line for line, findings in zip(lines, verdicts, strict=True) if not _distance_from_working(findings)[0]]
    if (copies := sum(COMMAND_LINE not in line for line in heard)) > 1:
        yield warn(
            f"The phrase was credited {copies} times. If you typed it once, every command is played that often.",
            "Stop the chat plugin from logging its own copy, or remove the entry of chat.formats that reads the copy. "
            "Failing that, set chat.verified_only: true, and play with /bj.",
        )


def _distance_from_working(findings: list[Finding]) -> tuple[int, bool]:
    return sum(each.level is Level.FAIL for each in findings), not any(each.edit for each in findings)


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
    if COMMAND_LINE not in line:
        return phrase in line.lower()
    entry = parse_line(line)
    return entry is not None and entry.kind is Kind.COMMAND and strip_prefix(entry.text.lower(), [SLASH]) == phrase


def _judge(site: Examination, line: str, phrase: str, online: Collection[str]) -> Iterator[Finding]:
    yield ok(f"The log has: {visible(line)}")
    entry = parse_line(line)
    if entry is None:
        yield fail(
            "That line is not the server's own: its header is unknown, or names a mod's logger.",
            f"Let the server log chat itself, with no chat mod or custom log4j layout in the way. {slash_advice(site)}",
        )
    elif entry.kind is Kind.COMMAND:
        yield _judge_command(site, entry, online)
    else:
        yield from _judge_chat(site, entry.text, phrase, online)


def _judge_command(site: Examination, entry: LogEntry, online: Collection[str]) -> Finding:
    if not site.server.slash_allowed:
        return fail(
            "/bj is off, by chat.slash or by online-mode=false.", f"{slash_advice(site)} Otherwise, type in chat."
        )
    if entry.player not in online:
        return fail(f"{entry.player} is not an online account.", "Type the phrase as a player, in game.")
    return ok(f"Credited to {entry.player}, through /bj.")


def _judge_chat(site: Examination, text: str, phrase: str, online: Collection[str]) -> Iterator[Finding]:
    prefixes = site.config.chat.prefix
    line = _parts(text, phrase, prefixes)
    said = who_said(text, site.server.formats, online)
    if (
        said
        and said.name in online
        and not said.message.startswith(line.message)
        and not _ENDS_A_HEAD.search(line.head)
    ):
        line = ChatLine("", said.message)  # they typed more than the phrase, which is no fault of the format
    if line.tail:
        yield ok(f"After the phrase, the line has {quoted(line.tail)}.")
    sender = said.name if said and said.name in online and said.message == line.message else None
    if said and said.sayer:
        sender = None
        yield fail(
            f"Credited to nobody: the line could be a /say from {said.sayer}.",
            "Type it in plain chat. If that word is a rank, rename the rank.",
        )
    elif sender is None:
        yield _unheard(site, line, online)
    if command_in_chat(line.message, prefixes) is None:
        yield fail(
            f"The message was logged without {prefixes[0]}, so it is not a command.",
            f"If you typed it whole, a plugin took its start. Under chat, set prefix: {quoted_list(LOCAL_PREFIXES)}",
        )
    elif sender:
        if line.message.endswith("."):
            yield ok("A full stop follows the phrase. Commands are read without it.")
        yield ok(f"Credited to {sender}. If that is not who typed it, chat shows nicknames.")


def _parts(text: str, phrase: str, prefixes: Sequence[str]) -> ChatLine:
    # A shout loses its first character.
    starts = "|".join(re.escape(each) for prefix in prefixes for each in (prefix, prefix[1:]) if each)
    typed = re.search(rf"(?:(?:{starts}) +)?{phrase}\.?", text, re.IGNORECASE)
    return ChatLine(text[: typed.start()], typed[0], text[typed.end() :]) if typed else ChatLine(text, "")


def _unheard(site: Examination, line: ChatLine, online: Collection[str]) -> Finding:
    names = accounts_in(line.head, online)
    if not names:
        return fail(
            "Credited to nobody: the line shows no online account's name. Is that a nickname?",
            f"Make the chat plugin show the account name ({{USERNAME}} in EssentialsX). {slash_advice(site)}",
        )
    problem = "Not heard: the line fits no entry in chat.formats."
    proposal = propose(line, site.server.formats, online)
    if proposal is None:
        return fail(
            f"{problem} No template can read it safely.",
            "Type it in plain chat. If you did, give chat a format with one name and a mark after it, such as a colon. "
            + slash_advice(site),
        )
    fix = [f"Add to chat.formats: {quoted(proposal.template)}", *_remarks(proposal)]
    if len(names) > 1:  # the first may be a nickname that happens to be the same
        fix.append(
            "The name shows twice. Before you add it, test under a nickname that {player} is on the account name."
        )
    return Finding(Level.FAIL, problem, "\n      ".join(fix), _edit(site, proposal) if len(names) == 1 else None)


def _remarks(proposal: Proposal) -> Iterator[str]:
    for each in proposal.replaces:
        yield f"Remove {quoted(each)}, which reads the line another way."
    if "{#}" in proposal.template:
        yield "{#} stands for any number, such as a level."
    if proposal.template.partition("{player}")[0].replace("{#}", "").strip(" <>[]()"):
        yield "Where a word or badge before {player} varies, list all its values, as in {Knight|Guest}."
    if "{title}" in proposal.template:
        yield "{title} stands for any words. Test again as a player who has none."


def _edit(site: Examination, proposal: Proposal) -> Edit | None:
    config = site.config
    formats = [proposal.template if each in proposal.replaces else each for each in config.chat.formats]
    values = tuple(dict.fromkeys([*formats, proposal.template]))
    server = ("servers", config.server_name) if config.servers else ()
    return Edit((*server, "chat", "formats"), values) if len(values) <= MAX_FORMATS else None
