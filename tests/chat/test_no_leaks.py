"""An evening with every feature, in a made-up language."""

import re

from companion.chat.catalogue import shipped, shipped_name
from companion.chat.commands import COMMANDS, TOPICS
from companion.chat.language import Language
from companion.chat.proofreading import proofread
from tests.chat import made_up
from tests.chat.evenings import with_bars

EVENING = """
Aldric: grant Mira 1k; Aldric: grant Odo 1k; Aldric: table set dice classic
Aldric: cashier open; Mira: buy 10; Mira: cashout 5; Aldric: pending; Mira: language; Odo: chat full; Odo: sounds off
Aldric: build main; Aldric: unplace dice; Aldric: sheet Mira sleight +9; Aldric: sheet Mira gambler; Aldric: sheet Mira
Aldric: gm Tobin main; Odo: join main; Mira: join main; Mira: rules; Mira: odds; Mira: secrets; Mira: tables; Mira:
rolls 8 8 10 6 9 10 3 2 10; Odo: bet 1.000; Odo: bet 20; Mira: bet 50; Mira: insure; d20 20 20 20 1 20 1
Mira: think deep; Mira: count; Mira: distract; Mira: split; Mira: hand; Mira: double; Mira: cheat peek; Mira: stay
Odo: surrender; wait 120; Tobin: check Mira perception 15 adv; Mira: condition intoxicated; Mira: roll 2d6+1
Mira: join main; rolls 1 10 6 9; Mira: again; Mira: decline; d20 1 20; Mira: cheat switch; wait 120; Aldric: watch main
Aldric: suspects; Aldric: review Mira; Aldric: question Mira; Aldric: restrict Mira; Aldric: pardon Mira
Odo: quick 50; Odo: wisdom; Odo: press; wait 120; Mira: history; Mira: round; Mira: stats; Mira: top profit week
Aldric: round 1; Aldric: refund 1 Odo 12; Mira: join dice; Odo: join dice; Mira: seed 7; Odo: bet 10; Mira: bet 10
wait 120; Mira: proof; Mira: rules; Mira: pay Odo 5; Odo: host solo classic; Odo: rules; Odo: practice 9; Odo: leave
Aldric: hire Pell; Pell: shift start main; Odo: join main; Odo: tip 5; Odo: bet 10; Pell: deal; Pell: pause
Pell: resume; Pell: nudge; Aldric: void main 12; Pell: shift end; Aldric: credit Odo 100; Aldric: debts; Aldric: bank
Aldric: set floor off; Aldric: grant Odo 5; Aldric: ban Tobin
Aldric: bans; Aldric: dealers; Aldric: found Den Pell
Mira: leave; Mira: host; Odo: join Mira; Mira: host set decks 2 h17 no-split; Odo: agree; Aldric: table set dice h17
Mira: refill; Mira: borrow 5; Mira: losslimit 900; Aldric: reload; Aldric: close
Mira: bet 10; Mira: exclude 1; Mira: reload; Mira: sheet Odo ?; Mira: host ?
"""
TEXT = re.compile(r'\b(?:text|title|label)"?: ?"([^"{\[]*)"')  # in a bar, a dialog or an entity
UNTRANSLATED = re.compile(r"!bj|[0-9a-f]{8,}|[0-9]*[dhs][0-9]+|\bN\b|UTC|\\n")
NAMES = {"Aldric", "Mira", "Odo", "Pell", "Tobin", "Franz", "main", "dice", "Den", "house"}
NAMES |= {word for code in shipped() for word in re.findall("[A-Za-z]+", shipped_name(code))}


def unescaped(order):
    return re.sub(r"\\+u0020", " ", order)


def test_no_english_leaks(casino, tmp_path):
    path = made_up.write(tmp_path)
    assert proofread(path, Language(made_up.CODE)) == ([], [])
    tables = {
        "main": {"roleplay": ["think", "count", "cheat", "quick"], "rules": "classic"},
        "dice": {"fair": True, "dealer": "rotating"},
    }
    cashier = {"currency": "scoreboard", "allow_free_chips": True, "allow_player_edge": True}
    chat = {"language": made_up.CODE, "languages": {made_up.CODE: path}}
    game = with_bars(casino(chat=chat, tables=tables, staff=["Aldric"], cashier=cashier))
    for name in ("Aldric", "Mira", "Odo", "Pell", "Tobin"):
        game.world.join(name)
    game.transcript(EVENING.replace(";", "\n"))
    game.say(*(f"Aldric: help {topic}" for topic in TOPICS), *(f"Aldric: {each.name} 0 0" for each in COMMANDS))
    assert game.ledger.db.execute("SELECT count(*) FROM rounds").fetchone()[0] >= 4

    texts = {text for _, line in game.shown for span in line for text in (span.text, span.hover, span.suggest) if text}
    drawn = {text for order in game.link.sent if "tellraw" not in order for text in TEXT.findall(unescaped(order))}
    assert {made_up.made_up("Your turn"), made_up.made_up("Free seat")} <= drawn
    leaks = {word: text for text in texts | drawn for word in re.findall("[A-Za-z]+", UNTRANSLATED.sub("", text))}
    assert {word: text for word, text in leaks.items() if word not in NAMES} == {}
