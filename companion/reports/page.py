"""The HTML page that `companion report` writes."""

from datetime import datetime
from functools import partial
from importlib.resources import files
from pathlib import Path

from companion.casino.model.books import OWN_HOUSE
from companion.casino.model.days import zone_of
from companion.config.settings import Config
from companion.problem import Problem
from companion.reports.figures import Figures
from companion.reports.preview import previewing
from companion.reports.when import ALWAYS, When


def write_report(config: Config, path: Path, when: When = ALWAYS) -> Figures:
    try:
        from jinja2 import Environment, StrictUndefined

        from companion.reports.plot import bank_plot
    except ModuleNotFoundError as error:
        raise Problem(
            f"The report needs {error.name}, which comes with the `report` extra. "
            "In the folder that you installed from, install '.[report]' in the same way, "
            "as in: pipx install --force '.[report]'"
        ) from None
    _check_target(path)
    with previewing(config) as (step, ledger):
        period = when.period(step)
        try:
            figures = Figures(step, ledger, period)
        except (ValueError, KeyError, TypeError) as error:
            message = f"In the ledger, a round's record cannot be read ({error!r}). Run `companion audit`."
            raise Problem(message, exit_code=1) from None
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters |= {"chips": lambda n: f"{round(n):,}", "signed": _signed}
    template = environment.from_string(files("companion.reports").joinpath("page.html.j2").read_text(encoding="utf-8"))
    zone = zone_of(config)
    made, plot = f"{datetime.fromtimestamp(step.now, zone):%Y-%m-%d %H:%M} {zone}", partial(bank_plot, zone=zone)
    page = template.render(figures=figures, plot=plot, own_house=OWN_HOUSE, made=made, when=when, season=period.season)
    try:
        path.write_text(page, encoding="utf-8", errors="replace")
    except OSError as error:
        raise Problem(f"Cannot write {path} ({error.strerror}).") from None
    return figures


def _signed(chips: float) -> str:
    return f"{round(chips):+,}" if round(chips) else "0"


def _check_target(path: Path) -> None:
    """A slip such as `companion report config.yaml` must not cost that file."""
    try:
        precious = path.suffix.lower() not in (".html", ".htm") and path.is_file() and path.stat().st_size > 0
    except OSError as error:
        raise Problem(f"Cannot write {path} ({error.strerror}).") from None
    if precious:
        raise Problem(f"{path} exists and is not an .html file, so it was left alone. Choose another name.")
