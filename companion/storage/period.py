"""A stretch of the ledger: a range of time, a season, or what the two share."""

from dataclasses import dataclass

from companion.casino.model.record import timestamp
from companion.casino.model.state import Season

ORIGINAL, CURRENT = "original", "current"  # the time before any season, and the latest one


@dataclass(frozen=True)
class Period:
    """Seasons part at a round and a posting rather than at a time, which a second or a wrong clock could blur."""

    since: int | None = None
    before: int | None = None
    season: Season | None = None
    next_season: Season | None = None

    def has_time(self, time: int) -> bool:
        return (self.since is None or self.since <= time) and (self.before is None or time < self.before)

    def is_after(self, posting: int, time: int) -> bool:
        too_early = self.since is not None and time < self.since
        return too_early or (self.season is not None and posting <= self.season.after_reset)

    def is_before(self, posting: int, time: int) -> bool:
        too_late = self.before is not None and time >= self.before
        return too_late or (self.next_season is not None and posting > self.next_season.before_reset)

    def round_conditions(self) -> dict[str, object]:
        """SQL, each with its one value."""
        conditions: dict[str, object] = {}
        if self.since is not None:
            conditions["json_extract(record, '$.time') >= ?"] = timestamp(self.since)
        if self.before is not None:
            conditions["json_extract(record, '$.time') < ?"] = timestamp(self.before)
        if self.season:
            conditions[_from_the_start_of(self.season)] = self.season.rounds
        if self.next_season:
            conditions[f"NOT {_from_the_start_of(self.next_season)}"] = self.next_season.rounds
        return conditions


def _from_the_start_of(season: Season) -> str:
    return f"(number > ? OR number IN ({', '.join(map(str, season.in_play))}))"


ALL_TIME = Period()
