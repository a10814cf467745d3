"""Who may give each command. The table is written out, so that a change to the product's own is noticed."""

from functools import partial

import pytest

from companion.casino import commands
from companion.casino.commands import Arguments, perform
from companion.casino.model.actor import CONSOLE, THE_CONSOLE, Actor, Sureness
from companion.casino.model.messages import Refusal
from companion.casino.model.step import Unanswered
from companion.chat.commands import COMMANDS, read_request
from tests.harness import uuid_of

# By the roles of which one is needed, and the least sureness of the sender.
PERMISSIONS = {
    ("", "DOUBTED"): """, balance, rules, help, tables, odds, hand, history, round, stats, top, confirm, page,
        tournament""",
    ("", "LIKELY"): """bet, again, hit, stay, double, split, surrender, insure, decline, pass, join, watch, cancel,
        sit out, leave, seed, proof, host, practice, name, chat, language, sounds, roll, think, count, cheat, distract,
        secrets, quick, wisdom, charisma, draw, press, sheet, condition""",
    ("", "CERTAIN"): "pay, tip, buy, cashout, refill, borrow, losslimit, exclude, host set, agree, accept, gm accept"
    ", dispute, enter, withdraw",
    ("host", "CERTAIN"): "invite",
    ("gm", "CERTAIN"): "check, say, resign",
    ("dealer", "CERTAIN"): "shift, shift start, shift end, shift cards",
    ("host staff", "CERTAIN"): "gm",
    ("dealer gm owner staff", "CERTAIN"): "suspects, swap, shuffle, restrict, review, refuse",
    ("dealer op owner staff", "CERTAIN"): "reveal",
    ("op owner staff", "CERTAIN"): "limit, open, close, void, place, unplace, build, unbuild",
    ("banker dealer gm owner staff", "CERTAIN"): "question",
    ("dealer host op owner staff", "CERTAIN"): "deal, nudge, skip, unseat",
    ("dealer gm host op owner staff", "CERTAIN"): "pause, resume",
    ("host owner staff", "CERTAIN"): "table set",
    ("owner staff", "CERTAIN"): """pardon, hire, fire, wage, ban, unban, bans, dealers,
        table add, table dealer, table title, table remove, bank, bank add, bank take, grant, refund,
        disputes, dismiss, books, credit, debts, set, tournament open, tournament start, tournament cancel""",
    ("staff", "CERTAIN"): "take, found, owner, pay on, pay off, pending, resolve, cashier open, cashier close, reload",
}
ROWS = {
    name.strip(): (roles.split(), sure) for (roles, sure), names in PERMISSIONS.items() for name in names.split(",")
}
BY_NAME = {each.name: each for each in COMMANDS}
ORDERS = """unseat Mira;
    balance Mira; history Mira; stats Mira; rules; odds; tables; top; top profit; round 1; help; help staff;
    sheet Mira int +3; suspects; limit main 20 200; close; open; hire Mira; fire Mira; wage main 5; ban Tobin rude;
    bans; unban Tobin; dealers; found Den Tobin; owner Den Mira; table add inn; table set inn 10 50;
    table dealer inn Bo; table title inn The Inn; unplace inn; table remove inn;
    bank; bank add 5; bank take 5; grant Mira 5; take Mira 5;
    refund 1 Mira sorry; credit Mira 50; books; disputes;
    debts; set floor 10; pay off; pay on; pending; cashier close; cashier open; reload; gm Tobin;
    gm off"""


def refusal_of(game, actor, command, arguments):
    with pytest.raises(Refusal) as refused:
        perform(game.loop.committer.step(), actor, command, arguments)
    return refused.value.why.key


def test_every_command_has_the_roles_and_the_sureness_written_here():
    found = {name: (sorted(each.command.roles), each.command.risk.value.name) for name, each in BY_NAME.items()}
    assert found == ROWS


def test_every_role_command_is_refused_to_a_player_and_hidden_from_their_help(casino):
    game = casino()
    shown = game.say(*(f"Mira: help {topic}" for topic in ["", "table", "money", "social", "house"])).by("Mira")
    for name in (name for name, (roles, _) in ROWS.items() if roles):
        game.refuses(f"Mira: {name} main 5", "do not have the role")
        assert f"!bj {BY_NAME[name].usage} " not in shown


def test_no_command_is_obeyed_from_a_sender_less_sure_than_it_needs(casino):
    game = casino(staff=["Odo"])
    game.say("Odo: hire Odo", "Odo: host", "Odo: gm Odo")
    for name, (_, sure) in ROWS.items():
        if sure != "DOUBTED":
            actor = Actor(uuid_of("Odo"), Sureness(Sureness[sure] - 1))
            with pytest.raises(Unanswered, match="WasItYou"):
                perform(game.loop.committer.step(), actor, BY_NAME[name].command, Arguments())


def test_the_door_checks_roles_with_no_parser_in_front(casino):
    game = casino()
    game.say("Mira: balance", "Tobin: balance")
    assert refusal_of(game, Actor(uuid_of("Mira")), commands.TAKE, Arguments(("Tobin", (5, "")))) == "refused.role"


def test_the_console_gives_staffs_commands_and_gets_their_answers(casino):
    game = casino(9, 10, 6, 8)
    game.say("Mira: bet 50", "Mira: stay", "Tobin: balance")
    for order in ORDERS.split(";"):
        request, answers = read_request(order.strip()), []
        action = partial(perform, actor=THE_CONSOLE, command=request.command, arguments=request.arguments)
        assert game.loop.committer.run(lambda step, do=action, got=answers: got.extend(do(step)), None, Always(0.5)), (
            order
        )
        assert order.strip() == "reload" or any(CONSOLE in notice.to for notice in answers), order
        game.settle()
    assert set(game.status()["players"]) == {"Mira", "Tobin"}
    assert (CONSOLE, "Console", "limit main 20 200") in [each[1:] for each in game.ledger.role_uses()]


class Always(dict):
    """Has one answer to every question."""

    def __init__(self, answer):
        super().__init__(any=answer)

    def __contains__(self, _question):
        return True

    def __missing__(self, _question):
        return self["any"]


@pytest.mark.parametrize("order", ["bet 50", "pay Mira 5", "cashout all", "build main", "host"])
def test_the_console_cannot_play(casino, order):
    request = read_request(order)
    assert refusal_of(casino(), THE_CONSOLE, request.command, request.arguments) == "refused.not_for_console"
