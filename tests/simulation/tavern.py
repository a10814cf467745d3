"""Play in character: talk that holds a clock, emotes, cards dealt by hand, a game master, and disputes."""

from collections import Counter

from tests.harness import uuid_of
from tests.simulation import stored
from tests.simulation.actors import EMOTE, STAFF
from tests.simulation.auditor import require
from tests.simulation.checks import Check, stretch_of
from tests.simulation.plots import play_out, plot, pockets_emptied, sit_down
from tests.simulation.settings import REJOIN_SECONDS


class EmotesStayPrivate(Check):
    def shown(self, _player, text):
        require(EMOTE.strip("*") not in text, f"an emote was relayed: {text}")

    def stepped(self, step):
        if step.records:
            require(EMOTE.strip("*") not in repr(step.records), "an emote was stored")


class TalkHoldsOnce(Check):
    """Between rounds, a betting window closes and idle seats are cleared, however much anyone talks."""

    def __init__(self, counts):
        super().__init__(counts)
        self.waits, self.seconds = {}, Counter()

    def stepped(self, step):
        self.counts["clocks held"] += len(step.facts("Waiting"))
        for name, table in step.after.items():
            last = self.waits.pop(name, None)
            if table and table["seats"] and not table["round"] and not table["progress"]["paused_by"]:
                betting, settings = any(seat["bet"] for seat in table["seats"]), table["settings"]
                usual = settings["bet_seconds"] + settings["dealer_seconds"] if betting else settings["idle_seconds"]
                # Talk may start the wait afresh once, and an outage may do so before it and after it.
                most = 4 * usual * stretch_of(table) + 2 * REJOIN_SECONDS
                self.waits[name] = table["server"], most, betting, table["number"], table["dealing"]["dealer"]
                if last != self.waits[name] or (step.actor and not betting):
                    self.seconds[name] = 0

    def played(self, server, seconds):
        for name, (where, most, betting, *_) in self.waits.items():
            if where == server:
                self.seconds[name] += seconds
                what = "its betting window" if betting else "an idle seat"
                require(self.seconds[name] <= most, f"{name} hangs: {what} has lasted over {most} seconds of play")

    def interrupted(self):
        self.waits.clear()


def talk(game, seconds, *names):
    for _ in range(seconds // 4):
        for name in names:
            game.server_of(name).world.type(name, game.random.choice([EMOTE, "And another thing"]))
        game.pass_time(4)


def open_a_shift(game, dealer, *guests):
    for command in (f"hire {dealer}", "open main", *(f"grant {name} 100" for name in guests)):
        game.command(STAFF, command)
    for command in ("leave", "shift start main", "shift cards on"):
        game.command(dealer, command)
    for name in guests:
        game.command(name, "leave")
        game.command(name, "join main")


@plot
def talk_without_end(game, host, bettor, talker):
    """Through a betting window and a turn, or at a table where nobody bets."""
    sit_down(game, game.random.choice(["classic", "rolls", "classic slow"]), host, bettor, talker)
    idle = game.random.random() < 0.2
    if not idle:
        game.command(bettor, "bet 10")
    talk(game, 560 if idle else 160, host, bettor, talker)


@plot
def deal_by_hand(game, dealer, *guests):
    """The dealer may hand a card over, talk instead, or walk off with a card owed."""
    open_a_shift(game, dealer, *guests)
    for name in guests:
        game.command(name, "bet 10")
    game.command(dealer, "deal")
    for _ in range(5):
        for name in guests:
            if uuid_of(name) in game.server_of(name).connection.timers.on_turn:
                game.command(name, game.random.choice(["hit", "hit", "double", "split", "stay"]))
        table = stored.table(game.ledger.db, "main")
        game.counts["cards asked for"] += bool(table and table["progress"]["asked_for"])
        if game.random.random() < 0.2:
            talk(game, 28, dealer)
        game.command(dealer, game.random.choice(["deal"] * 6 + ["reveal"] * 3 + ["shift cards off", "shift end"]))


@plot
def ask_for_a_card_and_pay_away_its_stake(game, dealer, player, friend):
    open_a_shift(game, dealer, player)
    game.command(player, "bet 10")
    game.command(dealer, "deal")
    for _ in range(14):
        if not (stored.table(game.ledger.db, "main") or {}).get("round"):
            return
        game.command(player, "double")
        with pockets_emptied(game, player, friend):
            game.pass_time(4)
            game.command(dealer, "deal")
        game.pass_time(4)
        game.pass_time(4)


@plot
def run_a_scene(game, host, master, cheat):
    sit_down(game, "classic cheat", host, cheat)
    game.command(master, "leave")
    game.command(master, f"watch {host}")
    game.command(host, f"gm {master}")
    game.command(master, f"gm accept {host}")
    game.command(cheat, "bet 25")
    scene = ["say The fire crackles", f"sheet {cheat} sleight +5 deception +5 gambler", f"sheet {host} wis -5"]
    scene += [f"check {host} insight vs {cheat} deception", "suspects", "swap", "shuffle", f"restrict {cheat} 10"]
    scene += [f"review {cheat}", f"question {cheat}", f"refuse {cheat} 1", "resign"]
    for command in game.random.sample(scene, 4):
        game.command(master, command)
    play_out(game, host, cheat)
    game.command(cheat, "cheat chips")
    for command in game.random.sample(scene, 3):
        game.command(master, command)


@plot
def dispute_a_round(game, player, *_friends):
    for command in ("leave", "join main", "bet 10"):
        game.command(player, command)
    talk(game, 40)
    for command in ("history", "page", "dispute the dice were loaded"):
        game.command(player, command)
    number = stored.last_round(game.ledger.db, uuid_of(player))
    answers = [f"dismiss {number} {player} they were not", f"refund {number} {player} so they were"]
    for command in ("disputes", *game.random.choices(answers, k=2), "books", "page"):
        game.command(STAFF, command)
