"""Lines that can be read in more than one way."""

import pytest

from companion.minecraft.log.formats import ChatFormat, Said, who_said

ONLINE = {"Mira", "Tobin", "Mell", ".Pell", ".Pell Mell", ".Wren"}
VANILLA, RANKED = "<{player}> {message}", "[{rank}] {player}: {message}"
RANK_FIRST, TITLE_LAST = "<{rank} {player}> {message}", "<{player} {title}> {message}"


@pytest.mark.parametrize(
    ("templates", "line", "said"),
    [
        ([VANILLA], "<Mira> hi there", Said("Mira", "hi there")),
        ([VANILLA], "Mira joined the game", None),
        # A Bedrock name is one name, unless its halves could be someone else.
        ([VANILLA], "<.Pell Mell> I am .Pell Mell", Said(".Pell Mell", "I am .Pell Mell")),
        ([VANILLA, RANK_FIRST], "<.Pell Mell> hi", None),
        # Of two readings: the one who is online, then the more suspect, the shorter message, the surer format.
        ([RANK_FIRST, TITLE_LAST], "<Mira Tobin> hi", None),
        ([RANK_FIRST, TITLE_LAST], "<Mira Bold> hi", Said("Mira", "hi")),
        ([TITLE_LAST, RANK_FIRST], "<Sir Mira> hi", Said("Mira", "hi", open_lead=True)),
        (
            ["Tobin {player}: {message}", "{rank} {player}: {message}"],
            "Tobin Mira: hi",
            Said("Mira", "hi", "Tobin", True),
        ),
        ([VANILLA, VANILLA + " (local)"], "<Mira> hi (local)", Said("Mira", "hi")),
        ([RANKED, "[{Knight|Guest}] {player}: {message}"], "[Knight] Mira: hi", Said("Mira", "hi")),
        # What follows the earliest start of a message is the player's own text.
        ([VANILLA, "<{rank}> {player}: {message}"], "<Mira> Tobin: hi", Said("Mira", "Tobin: hi")),
        # /say and /me can imitate a rank.
        ([RANKED], "[Knight] Mira: hi", Said("Mira", "hi", open_lead=True)),
        ([RANKED], "[Mira] Mira: hi", Said("Mira", "hi", open_lead=True)),
        ([RANKED], "[Server] Mira: hi", Said("Mira", "hi", "Server", True)),
        ([RANKED], "[Sir .Wren] Mira: hi", Said("Mira", "hi", ".Wren", True)),
        ([RANKED], "[~Tobin~] Mira: hi", Said("Mira", "hi", "Tobin", True)),
        (["[{Tobin|Guest}] {player}: {message}"], "[Tobin] Mira: hi", Said("Mira", "hi", "Tobin")),
        (["* Tobin {player}: {message}"], "* Tobin Mira: hi", Said("Mira", "hi", "Tobin")),
        # A death message ends in a name that the killer chose, but anyone may talk of one.
        ([RANKED], "[Mell was slain by] Mira: hi", None),
        (["Villager {kind}['{player}: {message}"], "Villager Farmer['Mira: hi", None),
        ([VANILLA], "<Mira> Mell was slain", Said("Mira", "Mell was slain")),
    ],
)
def test_a_line_is_credited_to_one_player_or_to_nobody(templates, line, said):
    assert who_said(line, [ChatFormat(each) for each in templates], ONLINE) == said
