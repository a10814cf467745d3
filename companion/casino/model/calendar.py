"""When the casino's days and weeks begin."""

from datetime import date, datetime, time, timedelta, tzinfo

from companion.casino.model.settings import CasinoSettings


def zone_of(settings: CasinoSettings) -> tzinfo:
    return settings.house.zone


def start_of(day: date, zone: tzinfo) -> int:
    return int(datetime.combine(day, time(), zone).timestamp())


def week_of(seconds: float, zone: tzinfo) -> date:
    """A week goes by the date of its Monday."""
    day = datetime.fromtimestamp(seconds, zone).date()
    return day - timedelta(days=day.weekday())
