"""What the simulated players, dealers and staff type: mostly sensible, often not."""

from companion.chat.commands import COMMANDS
from companion.roleplay.cheats import METHODS

STAFF = "Aldric"
PEOPLE = [STAFF, "Mira", "Tobin", "Oswin", "404", "No", ".Pell", "*Reed", "Hale", "Ysolde"]
JUNK = ["0", "-5", "1.5", "1e9", "9" * 40, "٥٠", "max", '"', "@a", "{x}", "main", "Mira", "50"]
OPTIONS = ["classic", "no-split", "fixed", "private", "practice", "solo", "10 50", "cheat", "quick"]
OPTIONS += ["fair", "fair", "decks 2", "surrender", "h17", "6:5", "push", "anyway"]
LANGUAGES = ["en", "de", "es", "fr", "pt", "ru"]
# Those that would shut the casino for most of a run are typed rarely.
RARE = {
    "close",
    "ban",
    "exclude",
    "fire",
    "pay off",
    "table remove",
    "set",
    "place",
    "leave",
    "void",
    "gm",
    "losslimit",
}


def argument(random, label, tables):
    if random.random() < 0.04:
        return random.choice(JUNK)
    choices = {
        "NAME": PEOPLE,
        "OWNER": PEOPLE,
        "TABLE": [*tables, "back"],
        "HOUSE": ["house", "Gilded", "Den"],
        "MIN": ["1", "10", "25"],
        "MAX": ["100", "500", "1k"],
        "AMOUNT": ["10", "15", "25", "50", "99", "200", "1k"],
        "AMOUNT [REASON]": ["10", "50", "200", "1k a prize"],
        "ROUND": [str(random.randrange(1, 60))],
        "NUMBER": [str(random.randrange(1, 60))],
        "REASON": ["spilt wine"],
        "BUYIN": ["0", "25", "25 hands 2", "50 hands 1 prize 99 shoe"],
        "SEAT": ["1", "3"],
        "WORD": ["owl", "x7"],
        "CODE": LANGUAGES,
        "RANKING": ["profit", "win", "streak", "week", "titles"],
        "DICE": ["d20", "2d6+1"],
        "DAYS": ["1"],
        "RADIUS": ["8", "64"],
        "RULES": ["classic", "standard"],
        "LIMIT": ["floor", "daily_loss_limit", "player_daily_win_limit"],
        "brief|full|off": ["brief", "full", "off"],
        "ON|OFF": ["on", "off"],
        "METHOD": list(METHODS),
        "DETAIL": PEOPLE,
        "BENEFIT": ["read", "edge", "raise", "pro"],
        "CHANGE": ["sleight +9", "int +7", "deception +9", "contact", "device", "gambler"],
        "SKILL DC [adv|dis]": ["wis 10", "perception 15 adv"],
        "CONDITION": ["intoxicated", "none"],
        "MINUTES": ["1"],
        "deep": ["deep"],
        "TABLE REASON": [f"{table} spilt wine" for table in tables],
        "OPTIONS": [" ".join(random.sample(OPTIONS, random.randrange(3)))],
    }
    return random.choice(choices.get(label, JUNK))


def any_command(random, tables):
    command = random.choice(COMMANDS)
    if command.name in RARE and random.random() < 0.8:
        command = random.choice(COMMANDS)
    if command.name == "resolve":  # only staff who have checked the server may, or money does go astray
        return STAFF, "resolve 999999 done"
    labels = [each.label for each in command.arguments if each.required or random.random() < 0.5]
    name = STAFF if command.command.roles and random.random() < 0.5 else random.choice(PEOPLE)
    return name, " ".join([command.name, *(argument(random, label, tables) for label in labels)])


def next_command(random, tables, on_turn):
    """Who types what."""
    luck = random.random()
    if on_turn and luck < 0.4:
        moves = ["hit", "hit", "stay", "stay", "stay", "double", "split", "surrender", "insure", "decline"]
        return random.choice(on_turn), random.choice(moves)
    if luck < 0.62:
        return random.choice(PEOPLE), f"bet {random.choice(['10', '15', '25', '50', '99', 'max', 'min'])}"
    if luck < 0.66:
        return random.choice(PEOPLE), f"join {random.choice(tables)}"
    if luck < 0.7:
        name = random.choice(PEOPLE)
        mending = ["open", f"open {random.choice(tables)}", f"unban {name}", f"grant {name} 300", "set floor off"]
        return STAFF, random.choice(
            [
                *mending,
                f"unplace {random.choice(tables)}",
                "bank add 2000 Gilded",
                "cashier open",
                f"hire {name}",
                f"pardon {name}",
            ]
        )
    if luck < 0.78:
        name, other = random.sample(PEOPLE, 2)
        scene = [f"cheat {random.choice(list(METHODS))}", "cheat chips", f"cheat team {other}", f"accept {other}"]
        scene += [
            "quick 25",
            "wisdom",
            "press",
            "draw",
            "tip 5",
            "shift start",
            "deal",
            "reveal",
            "buy 20",
            "cashout 15",
            "seed owl",
        ]
        return random.choice([*on_turn, name]), random.choice(scene)
    return any_command(random, tables)
