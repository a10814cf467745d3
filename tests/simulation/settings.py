"""The simulated casino's config, drawn afresh at each reload. Every feature is on."""

from tests.simulation.actors import LANGUAGES, STAFF

BANK, STARTING_CHIPS, POCKET_MONEY = 30_000, 600, 2000
REJOIN_SECONDS = 20
CURRENCIES = [{"currency": "scoreboard"}, {"currency": "item"}, {"preset": "essentialsx"}, None]
MONEY_BY_LANGUAGE = {"en": ["crown", "crowns"], "de": ["Krone", "Kronen"], "ru": ["крона", "кроны", "крон"]}
PARTS = ["think", "count", "cheat", "quick"]
BRISK = {"bet_seconds": 8, "turn_seconds": 15, "dealer_seconds": 10, "pause_seconds": 20, "idle_seconds": 120}


def tables(random):
    classic = {
        "preset": "classic",
        "decks": random.choice([1, 6]),
        "surrender": True,
        "dealer_peeks": random.random() < 0.7,
    }
    chosen = {
        "main": {
            "wage": 3,
            "narration": random.choice(["hands", "rolls"]),
            "trust_gm": random.random() < 0.5,
            "dealer_rounds": 2,
            "roleplay": ["quick", "think"],
            "pace_seconds": random.choice([0, 0.5]),
        },
        "shoe": {"rules": classic, "max_bet": random.choice([100, 500]), "seats": 3, "roleplay": PARTS},
        "den": {
            "roleplay": ["cheat", "quick"],
            "dealer": random.choice(["rotating"] * 5 + ["house"]),
            "rules": {"ties": random.choice(["push", "dealer"])},
        },
        "nook": {
            "place": [0, 64, 0],
            "title": random.choice([None, "The Snug", "The Gilded Boar"]),
            "rules": {"preset": "classic", **random.choice([{"cards": "d13"}, {"decks": 1}])},
            "fair": random.random() < 0.8,
            "player_daily_loss_limit": 2000,
        },
    }
    if random.random() < 0.2:
        del chosen["nook"]
    return {name: BRISK | table for name, table in chosen.items()}


def settings(random, currency, network):
    server = {"rejoin_seconds": REJOIN_SECONDS}
    config = {
        "staff": [STAFF],
        "cashier": currency and {**currency, "allow_free_chips": True, "allow_player_edge": True, "marker_minutes": 3},
        "chat": {
            "sounds": True,
            "detail": random.choice(["brief", "brief", "full"]),
            "language": random.choice(LANGUAGES),
        },
        "social": {"roleplay": PARTS},
        "roleplay": {"watched_minutes": 0.5, "restrict_minutes": 2, "quick_cooldown_minutes": 1},
        "server": server,
        "servers": {"hub": server, "town": server} if network else {},
        "house": {
            "bank": BANK,
            "starting_chips": STARTING_CHIPS,
            "floor": 5000,
            "player_daily_win_limit": 3000,
            "refill": 200,
            "theme": random.choice(["casino", "tavern"]),
            "currency": random.choice([None, ["crown", "crowns"], MONEY_BY_LANGUAGE]),
            "timezone": random.choice(["UTC", "Pacific/Auckland"]),
        },
        "tables": tables(random),
    }
    if network:
        config["tables"]["shoe"]["server"] = "town"
    return config
