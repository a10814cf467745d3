"""The world's count of transfers, on its scoreboard.

`#count` is the latest place. Place 7 is the marker `#n7`, beside `#n7_tag`, `#n7_who` and `#n7_money`. The command that
moves the money runs only if the place before has the tag that the ledger expects, and it stores its own outcome.
"""

from collections.abc import Callable
from secrets import token_hex
from typing import NamedTuple

from companion.casino.model.state import Crossing, Entry, Mismatch, Slot, Transfer
from companion.casino.model.state.transfers import COUNTS_KEPT, as_score
from companion.minecraft.commands.money import markers
from companion.minecraft.commands.money.markers import ARMED, OBJECTIVE, UNSET
from companion.minecraft.commands.queries import Errand

COUNT = "#count"
PARTS = ("_tag", "_who", "_money", "")  # in the order of `Entry`


class Order(NamedTuple):
    """A transfer, and the means of marking it on the server."""

    transfer: Transfer
    marked: bool  # the server has a scoreboard
    slot: Slot | None
    mark_sent: Callable[[Slot | None, int], bool]

    @property
    def marker(self) -> str:
        return f"#n{self.slot.serial}" if self.slot else self.transfer.marker

    @property
    def guard(self) -> str:
        """The start of a command that runs at most once, and only in the world that the ledger knows."""
        undecided = markers.unless(self.marker, 0)
        if self.slot is None or self.slot.after is None:
            return undecided
        return f"{undecided} if score #n{self.slot.serial - 1}_tag {OBJECTIVE} matches {self.slot.after}"

    def begin(self, money: int) -> Errand[bool]:
        """Stores that this much is about to move, here and on the server. Says whether it may."""
        transfer = self.transfer
        if not (transfer.sent or self.mark_sent(self.slot, money)):
            return False
        if self.slot:
            signed = money if transfer.buying else -money
            yield from _write(self.slot.serial, transfer.tag, as_score(transfer.player), signed)
            for part in PARTS if self.slot.forgets else ():
                yield from markers.clear(f"#n{self.slot.forgets}{part}")
        if self.marked:
            yield from markers.raise_to(self.marker, ARMED)
        return True


def compare(
    count: int, crossing_at: Callable[[int], Crossing | None], *, under_way: bool
) -> Errand[Mismatch | bool | None]:
    """Compares the world's count with the ledger's, whose last transfer may be `under_way`. True if they agree.

    If they do not, it opens a place above both, so that no older ledger or world can pass for this one.
    """
    if not (ready := (yield from markers.set_up())):
        return None if ready is None else True
    if (top := (yield from markers.read(COUNT))) is None:
        return None
    top, entries = max(top, 0), dict[int, Entry]()
    for serial in range(top, 0, -1):
        if (entry := (yield from _read(serial))) is None:
            return None
        if entry.outcome != UNSET:
            entries[serial] = entry
        if entry.agrees_with(crossing_at(serial)) if entry.outcome != UNSET else serial <= top - COUNTS_KEPT:
            break
    last = max(entries, default=0)
    level = last == count or (under_way and last == count - 1)
    if level and top <= count and (not last or entries[last].agrees_with(crossing_at(last))):
        return True
    serial, tag = max(top, count) + 1, as_score(token_hex(4))
    yield from _write(serial, tag, 0, 0)
    yield from markers.raise_to(f"#n{serial}", 0)
    return Mismatch(entries, serial, tag)


def enter(serial: int, entry: Entry) -> Errand[bool | None]:
    """Gives a place to a transfer that is already over. False where there is no scoreboard."""
    if not (ready := (yield from markers.set_up())):
        return ready
    yield from _write(serial, *entry)
    return (yield from _read(serial)) == entry or None


def _write(serial: int, *values: int) -> Errand[None]:
    yield from markers.raise_to(COUNT, serial)
    for part, value in zip(PARTS, values, strict=False):
        yield f"scoreboard players set #n{serial}{part} {OBJECTIVE} {value}"


def _read(serial: int) -> Errand[Entry | None]:
    values = []
    for part in reversed(PARTS):
        if (value := (yield from markers.read(f"#n{serial}{part}"))) is None:
            return None
        if value == UNSET:
            return Entry(0, 0, 0, UNSET)
        values.append(value)
    return Entry(*reversed(values))
