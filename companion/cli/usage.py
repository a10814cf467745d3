"""How `--help` is laid out."""

from typing import Any

from typer.core import TyperCommand, TyperGroup

SETTING_UP, BOOKS = "For whoever sets it up", "For staff: reading the books"
UPKEEP, PLAYERS = "For staff: upkeep", "For players"


def _bare_flags(parameters: list[Any]) -> list[Any]:
    """Typer shows `<bool>` after a flag, as if it took a value."""
    for each in parameters:
        if getattr(each, "is_flag", False):
            each.metavar = ""
    return parameters


class Program(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _bare_flags(super().get_params(ctx))


class Subcommand(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _bare_flags(super().get_params(ctx))
