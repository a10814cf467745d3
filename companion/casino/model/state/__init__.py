"""What the casino stores, beside the books. Players are named by UUID throughout.

These shapes are a stored format: a change needs a new format and a migration.
"""

from companion.casino.model.state.days import DAY_SECONDS, Daily
from companion.casino.model.state.houses import Casino, House, Override, Season
from companion.casino.model.state.players import Character, LossLimit, Player, Rank, Receipt, Sanction, Stats
from companion.casino.model.state.records import Note, Redress, Sequel, Trail
from companion.casino.model.state.scenes import Plot, Quick, Scene, ThisRound, ThisShoe
from companion.casino.model.state.tables import Dealing, KnownEdge, Parting, Progress, Seat, Shift, Social, Table, Terms
from companion.casino.model.state.transfers import Moved, Stage, Transfer

__all__ = [
    "DAY_SECONDS",
    "Casino",
    "Character",
    "Daily",
    "Dealing",
    "House",
    "KnownEdge",
    "LossLimit",
    "Moved",
    "Note",
    "Override",
    "Parting",
    "Player",
    "Plot",
    "Progress",
    "Quick",
    "Rank",
    "Receipt",
    "Redress",
    "Sanction",
    "Scene",
    "Season",
    "Seat",
    "Sequel",
    "Shift",
    "Social",
    "Stage",
    "Stats",
    "Table",
    "Terms",
    "ThisRound",
    "ThisShoe",
    "Trail",
    "Transfer",
]
