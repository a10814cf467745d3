"""When the casino's days and weeks begin, and totals that are kept by the day."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo

from companion.config.casino import CasinoSettings

DAY_SECONDS = 86_400


def zone_of(settings: CasinoSettings) -> tzinfo:
    return settings.house.zone


def start_of(day: date, zone: tzinfo) -> int:
    return int(datetime.combine(day, time(), zone).timestamp())


def day_of(seconds: float, zone: tzinfo) -> date:
    return datetime.fromtimestamp(seconds, zone).date()


def week_of(seconds: float, zone: tzinfo) -> date:
    """A week goes by the date of its Monday."""
    day = day_of(seconds, zone)
    return day - timedelta(days=day.weekday())


@dataclass(slots=True)
class Daily:
    """A total that starts again each day. `now` is a step's `local_time`."""

    day: int = 0
    total: int = 0

    def today(self, now: float) -> int:
        # A clock set back over midnight must not wipe the day, nor one that was far ahead prolong it.
        return self.total if 0 <= self.day - now // DAY_SECONDS <= 1 else 0

    def add(self, now: float, amount: int) -> None:
        self.total, self.day = self.today(now) + amount, int(now // DAY_SECONDS)
