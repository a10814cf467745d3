"""Players who act together, or lose patience, in ways that chance alone would not find. To add one, use `@plot`.

It is given the simulation and three players on one server. It asserts nothing: the checks judge what comes of it.
"""

from contextlib import contextmanager
from functools import partial

from tests.harness import uuid_of
from tests.simulation import ending, stored
from tests.simulation.actors import PEOPLE, STAFF
from tests.simulation.faults import Crash, stall_log, stall_rcon

PLOTS = []


def plot(function):
    PLOTS.append(function)
    return function


def sit_down(game, options, host, *guests):
    for name in (host, *guests):
        game.command(name, "leave")
        if wallet(game, name) < 300:
            game.command(STAFF, f"grant {name} 300")
    game.command(host, f"host {options}")
    for name in guests:
        game.command(name, f"join {host}")
        game.command(name, "agree")


def wallet(game, name):
    return stored.chips(game.ledger.db, "player", uuid_of(name))


def play_out(game, host, *guests):
    """Everyone stays, and the dealer draws."""
    for move in ("decline", "stay", "stay"):
        for name in (host, *guests):
            if uuid_of(name) in game.server_of(name).connection.timers.on_turn:
                game.command(name, move)
    for _ in range(8):
        table = stored.table(game.ledger.db, host)
        if table and table["round"] and table["round"]["phase"] == "dealer":
            game.pass_time(1)


@contextmanager
def pockets_emptied(game, name, friend):
    chips = wallet(game, name)
    game.command(name, f"pay {friend} {chips}")
    yield
    game.command(friend, f"pay {name} {chips}")


@plot
def pay_away_the_cover(game, banker, player, friend):
    sit_down(game, "classic", banker, player)
    game.command(player, "bet 25")
    with pockets_emptied(game, banker, friend):
        for move in ("insure", "split", "double"):
            game.command(player, move)


@plot
def take_away_the_bank(game, owner, player, _friend):
    house = f"{owner.strip('.*')}s"
    game.command(STAFF, f"found {house} {owner}")
    game.command(STAFF, f"grant {owner} 400")
    game.command(owner, "bank add 400")
    if game.random.random() < 0.5:
        game.command(owner, f"credit {player} 200")
    for command in ("leave", f"join {house}", "bet 25"):
        game.command(player, command)
    game.command(owner, f"bank take {stored.chips(game.ledger.db, 'house', house)}")
    for move in ("insure", "split", "double"):
        game.command(player, move)


@plot
@plot  # twice as often, since few cheats are caught by chance
def cheat_with_empty_pockets(game, banker, cheat, friend):
    sit_down(game, "classic cheat", banker, cheat)
    game.command(cheat, "bet 25")
    play_out(game, banker, cheat)
    with pockets_emptied(game, cheat, friend):
        game.command(cheat, "cheat chips")
    game.command(cheat, "cheat chips")
    game.command(cheat, "leave")
    game.pass_time(6)
    game.command(friend, f"join {banker}")
    with pockets_emptied(game, banker, cheat):
        game.command(banker, "cheat shuffle")


@plot
def dodge_the_deal(game, host, friend, dodger):
    sit_down(game, "classic", host, friend, dodger)
    for _ in range(3):
        with pockets_emptied(game, dodger, friend):
            game.command(host, "bet 10")
            game.command(friend, "bet 10")
        game.command(dodger, "bet 10")
        play_out(game, host, friend, dodger)


@plot
def walk_out_on_a_hand(game, banker, player, friend):
    sit_down(game, "classic", banker, player)
    game.command(player, "bet 25")
    leaver = game.random.choice([banker, player])
    with pockets_emptied(game, leaver, friend):
        game.command(leaver, "leave")
        game.server_of(leaver).world.quit(leaver)


@plot
def retype_in_a_stall(game, payer, payee, _friend):
    stall, chips = game.random.choice([stall_rcon, stall_log]), game.random.randrange(31, 49)
    game.healing.append(stall(game, game.server_of(payer)))
    for _ in range(3):
        game.command(payer, f"pay {payee} {chips}")
        game.pass_time(4)
    if game.random.random() < 0.4:
        raise Crash


@plot
def retype_at_a_frozen_server(game, payer, payee, _friend):
    """The lines reach the log together when it thaws."""
    command = f"pay {payee} {game.random.randrange(31, 49)}"
    for _ in range(3):
        game.enter_command(payer, command)
    game.settle()


@plot
def trade(game, *names):
    for name in names:
        amount = game.random.randrange(1, 90)
        game.command(name, game.random.choice([f"buy {amount}"] * 3 + [f"cashout {amount}"] * 2 + ["cashout all"]))


@plot
def trade_in_creative_mode(game, name, *_friends):
    if not any(each["name"] == name for each in stored.transfers(game.ledger.db)):
        avatar = game.server_of(name).world.online[name]
        avatar.game_mode = "creative"
        game.healing.append(partial(setattr, avatar, "game_mode", "survival"))
        trade(game, name)


@plot
def cash_out_free_chips(game, *names):
    """For a while the config forbids that, and gives no more of them."""
    if not game.config.cashier:
        return
    ending.settle_up(game)
    for name in names:
        game.command(name, "balance")  # which opens their account, with its starting chips
    usual = game.draw_settings()
    house = {key: value for key, value in usual["house"].items() if key not in ("starting_chips", "refill")}
    for keys in (usual | {"cashier": usual["cashier"] | {"allow_free_chips": False}, "house": house}, usual):
        game.configure(**keys)
        game.loop.reload_for.append(None)
        game.settle()
        trade(game, *names)


@plot
def switch_the_terms(game, host, guest, friend):
    """The guest is invited to practise, and finds real stakes and a host who is too poor to bank."""
    sit_down(game, "classic practice", host)
    game.command(guest, "leave")
    game.command(host, f"invite {guest}")
    sit_down(game, f"classic 10 {game.random.randrange(40, 100)}", host)
    game.command(host, f"pay {friend} {wallet(game, host) - 10}")
    game.command(guest, f"join {host}")
    game.command(host, "bet 10")


@plot
def hold_a_leaver(game, host, leaver, friend):
    sit_down(game, "classic slow", host, friend, leaver)
    for name in (leaver, friend):
        game.command(name, "bet 25")
    game.command(host, "pause")
    game.command(leaver, "leave")
    for turn in range(30):
        if stored.holders(game.ledger.db, host):
            game.pass_time(4)
            if turn % 10 == 9:
                game.command(host, "pause")


@plot
def take_a_name(game, holder, payer, _friend):
    """With a new account, named after the holder's character or, in another case, after their account."""
    character = f"Lady {game.random.choice(['Wren', 'Isolde', 'Maud'])}"
    game.command(holder, f"name {character}")
    wanted, account = game.random.choice([(character, character.replace(" ", "")), (holder, holder.swapcase())])
    if account in PEOPLE:  # `404` has no other capitals
        return
    game.server_of(holder).world.quit(holder)
    world = game.server_of(payer).world
    world.join(account)
    try:
        game.command(account, "balance")
        game.command(account, f"name {character}")
        game.command(payer, f'pay "{wanted}" 3')
    finally:
        world.quit(account)
