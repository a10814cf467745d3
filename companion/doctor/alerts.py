"""Checks the webhook that alerts go to, without posting anything."""

from collections.abc import Iterator
from http import HTTPStatus

from companion.daemon.webhook import DEAD, look_up
from companion.doctor.examination import Examination
from companion.doctor.findings import Finding, fail, ok, warn

_COPY_AGAIN = "In the channel's settings in Discord, open Integrations, and copy the webhook's URL to alerts.webhook."


def webhook(site: Examination) -> Iterator[Finding]:
    if not (address := site.config.alerts.webhook):
        return
    reply = look_up(address)
    if reply.status in DEAD:
        yield fail(f"Discord refuses alerts.webhook ({reply.why}), so no alert would arrive.", _COPY_AGAIN)
    elif reply.status != HTTPStatus.OK:
        yield warn(
            f"Cannot check alerts.webhook ({reply.why}).",
            "Check the address, and that this machine can reach Discord. Then try again.",
        )
    elif "name" not in reply.answer:
        yield warn("The address in alerts.webhook answers, but not as a Discord webhook does.", _COPY_AGAIN)
    else:
        yield ok("Discord knows the webhook in alerts.webhook. Nothing was posted.")
