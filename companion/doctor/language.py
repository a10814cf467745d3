"""Checks for a plugin that answers in other words than we expect. EssentialsX speaks its machine's language."""

import re
from collections.abc import Iterator

from companion.config.casino import CashierSettings
from companion.doctor.essentials import IN_ENGLISH
from companion.doctor.examination import Examination
from companion.doctor.findings import Finding, fail, ok, warn
from companion.doctor.quoting import quoted, visible
from companion.minecraft.commands import queries
from companion.minecraft.commands.money.balances import LONGEST, read_balance, why_unclear

THOUSAND = 1000
# With its sign and currency symbol. `1.2k` is rounded, so no setting may make it pass for a balance.
_AMOUNT = re.compile(r"-?[^\w\s.,:{}-]{0,3}-?[0-9](?:[0-9.,'’ \xa0\u202f]*[0-9])?")


def local_tags(site: Examination) -> Iterator[Finding]:
    essentials = site.essentials
    if not (essentials and essentials.local_chat and essentials.translated):
        return
    if set(site.config.chat.formats) <= set(essentials.templates):
        yield warn(
            f"EssentialsX speaks {visible(essentials.locale)}, so local chat may have other tags than [L] and [Shout].",
            f"Run --listen in local chat and again in a shout, and add what it proposes; or {IN_ENGLISH}.",
        )


def balances(site: Examination) -> Iterator[Finding]:
    """Reads one player's balance, which changes nothing."""
    terms = site.config.cashier
    if terms is None or terms.currency != "command" or not terms.balance or not site.connected:
        return
    if not site.config.has_cashier_on(site.name):
        return
    online = [(uuid, name) for uuid, name in (site.online() or {}).items() if " " not in name]
    if not online:
        yield warn(
            "Nobody is online, so the cashier was not tried on a balance, which may be in another language.",
            "Run doctor again while you are in the game.",
        )
        return
    uuid, name = online[0]
    command = terms.balance.replace("{uuid}", uuid).replace("{player}", name)
    reply = site.ask(queries.ask(command, lambda reply: reply[:LONGEST] or None)) or ""
    if (amount := read_balance(reply, terms, name)) is not None:
        yield ok("The cashier can read a balance.")
        if abs(amount) < THOUSAND and not terms.preset and "decimal_mark" not in terms.model_fields_set:
            yield warn(
                f"{name} has less than 1,000, which does not show how the plugin marks thousands.",
                'If it writes a thousand as 1.000, set cashier.decimal_mark: ","',
            )
        return
    why = why_unclear(reply, name)
    problem = f"The cashier cannot read {quoted(reply)}, the answer to `{command}`{f', since {why}' if why else ''}."
    english = f" In EssentialsX, you can instead {IN_ENGLISH}." if site.essentials else ""
    if settings := settings_for(reply, name, terms):
        lines = (f"{key}: {quoted(value)}" for key, value in settings.items())
        yield fail(problem, f"Under cashier, set {' and '.join(lines)}\n     {english}".rstrip())
    else:  # they may only be vanished
        yield warn(
            problem,
            f"Set cashier.balance_reply to its words, or to one line of them, with an exact {{amount}}.{english}",
        )


def settings_for(reply: str, name: str, terms: CashierSettings) -> dict[str, str] | None:
    """The cashier's keys that would read this reply."""
    words = re.sub(rf"~?{re.escape(name)}", "{name}", reply)
    marked, amounts = _AMOUNT.subn("{amount}", words)
    if amounts != 1 or "{name}" not in marked or why_unclear(reply, name):
        return None
    template = next(line.strip() for line in marked.splitlines() if "{amount}" in line)
    other_mark = "," if terms.decimal_mark == "." else "."
    for settings in ({"balance_reply": template}, {"balance_reply": template, "decimal_mark": other_mark}):
        if read_balance(reply, terms.model_copy(update=settings), name) is not None:
            return settings
    return None
