"""Checks of how players are heard."""

import re
from collections.abc import Iterator

from companion.doctor.essentials import CONFIG, LOCAL_PREFIXES
from companion.doctor.examination import Examination
from companion.doctor.findings import Finding, fail, ok, warn
from companion.doctor.quoting import quoted, quoted_list
from companion.minecraft.log.formats import who_said
from companion.runtime.connection.capabilities import Feature

SHOW_ACCOUNTS = f"Put {{USERNAME}} in the chat format in {CONFIG}, and match it in chat.formats."


def slash_advice(site: Examination) -> str:
    """How to get /bj, for when chat will not do."""
    server = site.server
    if not server.slash_allowed:
        if site.config.chat.slash != "auto":
            return "To play with /bj, remove `slash: false` under chat."
        if site.proxy and site.proxy.online and site.proxy.guarded:
            return f"{site.proxy.name} authenticates players, so set `chat.slash: true` and play with /bj."
        return "If a proxy authenticates every player, set `chat.slash: true` and play with /bj."
    if server.logs_commands:
        return "Or play with /bj."
    return "/bj would also do, on Spigot, Paper or a fork that logs commands."


def verified_only(site: Examination) -> Iterator[Finding]:
    if site.config.chat.verified_only and not site.server.slash_works:
        yield fail(
            "chat.verified_only is on and /bj does not work, so nobody can type a bet or a move.",
            f"Remove chat.verified_only. {slash_advice(site)}",
        )


def open_slots(site: Examination) -> Iterator[Finding]:
    for each in site.server.formats:
        if each.open_lead:
            yield warn(
                f"The chat format {quoted(each.template)} starts with an open slot, "
                "which /say or a Discord relay can imitate.",
                "List its values instead, as in {Knight|Guest}.",
            )


def slash(site: Examination) -> Iterator[Finding]:
    server = site.server
    if server.slash_works and not site.proxy and not site.files.setting("online-mode", default=True):
        yield warn(
            "chat.slash is on with online-mode=false. /bj is logged before a login plugin can stop it.",
            "Remove chat.slash, unless a proxy authenticates every player.",
        )
    elif server.slash_works:
        yield ok("/bj works, under any nickname.")
    elif server.slash_allowed and site.files.is_bukkit():
        yield warn(
            "/bj does not work, since spigot.yml stops commands from being logged.",
            "Set `log: true` under commands in spigot.yml, or accept it with `slash: false` under chat.",
        )


def essentials_formats(site: Examination) -> Iterator[Finding]:
    essentials = site.essentials
    if essentials is None:
        return
    if not essentials.readable:
        yield warn(f"Cannot read EssentialsX's {CONFIG}.", "Test chat with `companion doctor --listen`.")
        return
    prefixes = site.config.chat.prefix
    if essentials.local_chat and prefixes[0][0] in "!?":
        unheard = all(each[0] in "!?" for each in prefixes) and not site.server.slash_works
        yield (fail if unheard else warn)(
            f"In EssentialsX local chat, the first character of {prefixes[0]} shouts or asks, and is not logged.",
            f"Under chat, set prefix: {quoted_list(LOCAL_PREFIXES)}",
        )
    # Only a warning: another plugin may format chat after EssentialsX does.
    if missing := [each for each in essentials.templates if not _is_covered(each, site)]:
        yield warn(
            "EssentialsX formats chat in a way that chat.formats may not cover.",
            f"Test it with --listen, or add to chat.formats: {quoted_list(missing)}",
        )


def _is_covered(template: str, site: Examination) -> bool:
    """Its open slots could hold anything, so they are tried with every word that staff have listed."""
    known = {word for each in site.config.chat.formats for word in re.findall(r"\w+", each)}
    known.add("1")  # for a slot of numbers
    line = template.replace("{player}", "Name").replace("{message}", "text")
    line = re.sub(r"\{([^{}|]*)\|[^{}]*\}", r"\1", line)
    pieces = re.split(r"\{[^{}]*\}", line)
    heard = (who_said(word.join(pieces), site.server.formats, ()) for word in known)
    return any(said and said.name == "Name" for said in heard)


def nicknames(site: Examination) -> Iterator[Finding]:
    if not (site.essentials and site.essentials.readable and site.essentials.shows_nicknames):
        return
    shows = "The chat format shows EssentialsX nicknames"
    if site.config.chat.verified_only:
        yield ok(f"{shows}, but only /bj and buttons can act.")
    elif site.config.chat.shows_account_names:
        yield fail(
            f"{shows}, yet chat.shows_account_names is true. A nickname could give away another player's chips.",
            f"Remove chat.shows_account_names. Or: {SHOW_ACCOUNTS}",
        )
    elif site.server.slash_works:
        yield warn(
            f"{shows}. A player who has one is heard only through /bj and buttons.",
            f"{SHOW_ACCOUNTS} If a nickname can equal another's account name, set chat.verified_only: true.",
        )
    else:
        yield warn(
            f"{shows} and /bj is off. A player who has one cannot type commands, "
            "and one who takes another's exact name plays with their chips.",
            f"{SHOW_ACCOUNTS} {slash_advice(site)}",
        )


def private_channel(site: Examination) -> Iterator[Finding]:
    config = site.config
    parts = {*config.social.roleplay, *(part for table in config.tables.values() for part in table.roleplay)}
    if not parts & {"count", "cheat"} or site.server.slash_works or not site.connected:
        return
    if not site.server.can[Feature.BUTTONS].works:
        yield warn(
            "Counting and cheating are secret moves, but this server has neither /bj nor one-click buttons.",
            "Get either working. Until then everyone can read those moves in chat.",
        )
