"""What the casino stores, beside the books. Players are named by UUID throughout.

These shapes are a stored format: a change needs a new format and a migration.
"""

from companion.casino.model.days import DAY_SECONDS, Daily
from companion.casino.model.state.disputes import Dispute
from companion.casino.model.state.houses import Casino, House, Override, Season
from companion.casino.model.state.players import Character, LossLimit, Player, Rank, Receipt, Sanction, Stats
from companion.casino.model.state.records import Corrections, MoveLog, Note, Redress
from companion.casino.model.state.scenes import Conspiracy, Quick, RoleplayState, SceneSheet, ThisRound, ThisShoe
from companion.casino.model.state.tables import (
    AskedFor,
    Dealing,
    KnownEdge,
    Parting,
    Progress,
    Seat,
    Shift,
    Social,
    Table,
    Terms,
)
from companion.casino.model.state.tournaments import Heat, Tournament
from companion.casino.model.state.transfers import Crossing, Entry, Mismatch, MoneyMoved, Slot, Stage, Tally, Transfer

__all__ = [
    "DAY_SECONDS",
    "AskedFor",
    "Casino",
    "Character",
    "Conspiracy",
    "Corrections",
    "Crossing",
    "Daily",
    "Dealing",
    "Dispute",
    "Entry",
    "Heat",
    "House",
    "KnownEdge",
    "LossLimit",
    "Mismatch",
    "MoneyMoved",
    "MoveLog",
    "Note",
    "Override",
    "Parting",
    "Player",
    "Progress",
    "Quick",
    "Rank",
    "Receipt",
    "Redress",
    "RoleplayState",
    "Sanction",
    "SceneSheet",
    "Season",
    "Seat",
    "Shift",
    "Slot",
    "Social",
    "Stage",
    "Stats",
    "Table",
    "Tally",
    "Terms",
    "ThisRound",
    "ThisShoe",
    "Tournament",
    "Transfer",
]
