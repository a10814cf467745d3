"""The dates and the season that `history` and `report` are asked for."""

from dataclasses import dataclass
from datetime import date, timedelta

from companion.casino.model.days import start_of, zone_of
from companion.casino.model.step import Step
from companion.problem import Problem
from companion.storage.queries import CURRENT, ORIGINAL, Period

EARLIEST, LATEST = date(1970, 1, 2), date(9999, 12, 29)  # any zone can say when these begin and end


@dataclass(frozen=True)
class When:
    """As typed."""

    since: str | None = None
    until: str | None = None
    season: str | None = None

    @property
    def is_limited(self) -> bool:
        return bool(self.since or self.until or self.season)

    def period(self, step: Step) -> Period:
        zone, first, last = zone_of(step.settings), _day(self.since), _day(self.until)
        if first and last and first > last:
            raise Problem(f"--since {self.since} is later than --until {self.until}.")
        since = start_of(first, zone) if first else None
        before = start_of(last + timedelta(days=1), zone) if last else None
        if self.season is None:
            return Period(since, before)
        starts, index = [None, *step.state.casino.seasons, None], _season_index(step, self.season)
        return Period(since, before, starts[index], starts[index + 1])


ALWAYS = When()


def _day(text: str | None) -> date | None:
    try:
        return min(max(date.fromisoformat(text), EARLIEST), LATEST) if text else None
    except ValueError:
        raise Problem(f"{text!r} is not a date. Write it as year-month-day, such as 2026-12-25.") from None


def _season_index(step: Step, typed: str) -> int:
    names = [ORIGINAL, *(each.name for each in step.state.casino.seasons)]
    indexes = {name.casefold(): index for index, name in enumerate(names)} | {CURRENT: len(names) - 1}
    if (index := indexes.get(typed.strip().casefold())) is None:
        raise Problem(f"There is no season {typed!r}. Choose from: {', '.join([*names, CURRENT])}.")
    return index
