"""Who has which role, and what the door does around any command."""

from contextlib import nullcontext

import pytest

from companion.casino.commands import KEEPERS, STAFF, Arguments, Command, Risk, perform
from companion.casino.model.actor import CONSOLE, THE_CONSOLE, Actor, Role, Sureness
from companion.casino.model.books import OWN_HOUSE, THE_CASHIER, Account
from companion.casino.model.journal import Notice
from companion.casino.model.messages import Refusal, Series, message
from companion.casino.model.state import Daily, Seat, Social
from companion.casino.model.state.tournaments import Heat
from companion.casino.model.step import Presence, Unanswered
from companion.casino.people import manners, roles
from tests.casino.bare import ALDRIC, MIRA, NAMES, OSWIN, TOBIN, bare_step, table_with, told

LIKELY_MIRA = Actor(MIRA, Sureness.LIKELY)


def refusal(action, *arguments):
    with pytest.raises(Refusal) as refused:
        action(*arguments)
    return refused.value.why


def staff_of(step):
    return [each for each in NAMES if roles.is_staff(step, each)]


@pytest.mark.parametrize("entry", [ALDRIC, ALDRIC.upper(), ALDRIC.replace("-", ""), "Aldric", "aLDRIC"])
def test_staff_are_listed_by_uuid_or_name_however_it_is_written(entry):
    step = bare_step(staff=[entry])
    roles.pin_staff(step)
    assert staff_of(step) == [ALDRIC]
    assert roles.is_staff(step, CONSOLE)


def test_a_staff_name_stays_with_the_account_first_seen_under_it():
    step = bare_step(staff=["Aldric"])
    step.state.casino.pinned = {"aldric": TOBIN, "mira": MIRA}
    roles.pin_staff(step)
    assert staff_of(step) == [TOBIN]


@pytest.mark.parametrize("trusted", [True, False])
def test_ops_count_only_if_the_config_says_so_and_only_on_their_own_server(trusted):
    presence = Presence(NAMES, ops=lambda: {ALDRIC}, op_on=lambda player: {"town"} if player == TOBIN else set())
    step = bare_step(presence=presence, ops_are_staff=trusted)
    hub, town = table_with(step, house="Den"), table_with(step, name="inn")
    town.server = "town"

    def managers(table):
        return [each for each in NAMES if roles.manages(step, step.state.players[each], table)]

    assert (managers(hub), managers(town)) == (([OSWIN, ALDRIC], [TOBIN, ALDRIC]) if trusted else ([OSWIN], []))
    assert roles.roles_of(step, step.state.players[TOBIN]) == ({Role.OP} if trusted else set())


def test_only_its_host_and_its_banker_have_roles_at_a_table():
    step = bare_step()
    table = table_with(step)
    table.social, table.dealing.banker = Social(MIRA), TOBIN
    for player in step.state.players.all():
        player.table = "main"
    held = [roles.roles_of(step, step.state.players[each]) for each in (MIRA, TOBIN, OSWIN, ALDRIC)]
    assert held == [{Role.HOST}, {Role.BANKER}, {Role.OWNER}, set()]


def test_using_a_role_needs_a_certain_sender_and_is_put_on_record():
    step = bare_step(staff=[MIRA])
    use = (step, step.state.players[MIRA], STAFF, "history", ["Tobin"])
    step.journal.actor = LIKELY_MIRA
    with pytest.raises(Unanswered):
        roles.use_role(*use)
    step.journal.actor = Actor(MIRA)
    roles.use_role(*use)
    assert step.journal.actions == [(MIRA, "history Tobin")]


@pytest.mark.parametrize("tie", ["table", "watching", "dealing_at", "Den", "Den/back", "debt", None])
def test_an_owner_may_look_up_only_a_guest_of_their_house(tie):
    step = bare_step({Account("debt", MIRA if tie == "debt" else TOBIN, "Den"): -5})
    table_with(step, house="Den")
    mira = step.state.players[MIRA]
    if tie in ("table", "watching", "dealing_at"):
        setattr(mira, tie, "main")
    mira.winnings[tie if tie in ("Den", "Den/back") else OWN_HOUSE] = Daily()
    look_up = (step, step.state.players[OSWIN], mira, "stats")
    if tie:
        roles.check_may_look_up(*look_up)
        assert step.journal.actions == [(OSWIN, "stats Mira")]
    else:
        why = refusal(roles.check_may_look_up, *look_up)
        assert why == message("lookup.not_your_guest", player=step.state.person(MIRA))


def test_staff_manage_any_house_and_an_owner_only_their_own():
    step = bare_step(staff=[ALDRIC])
    aldric, oswin, mira = (step.state.players[each] for each in (ALDRIC, OSWIN, MIRA))
    meant = [roles.managed_house(step, *each).name for each in ([aldric], [aldric, "dEN"], [oswin], [oswin, "den"])]
    assert meant == [OWN_HOUSE, "Den", "Den", "Den"]
    assert refusal(roles.managed_house, step, oswin, OWN_HOUSE).key == "refused.not_your_house"
    assert refusal(roles.managed_house, step, mira).key == "refused.no_such_house"
    why = refusal(roles.managed_house, step, aldric, "Inn")
    assert why == message("refused.no_such_house", name="Inn", names=Series(["Den", OWN_HOUSE]))


def test_an_alert_reaches_the_staff_the_houses_owner_and_the_log():
    step = bare_step(staff=[ALDRIC, TOBIN])
    roles.alert(step, "alert.halted", house="Den", but=[TOBIN], bank=5)
    assert step.journal.notices == [Notice(message("alert.halted", house="Den", bank=5), (OSWIN, ALDRIC), alert=True)]


def test_only_the_staff_among_newcomers_hear_a_standing_alert():
    step = bare_step(staff=[ALDRIC, TOBIN])
    step.journal.tell(MIRA, "scene.overheard")
    roles.tell_staff_among(step, [MIRA, ALDRIC], message("alert.halted"))
    assert told(step) == [((MIRA,), message("scene.overheard")), ((ALDRIC,), message("alert.halted"))]


def test_the_cashier_has_a_title_as_a_creditor():
    assert roles.house_title(THE_CASHIER) == message("cashier.creditor")


def give(step, actor, do=lambda *_: None, **traits):
    return perform(step, actor, Command("try", do, **traits), Arguments(words=("it", "out")))


@pytest.mark.parametrize("risk", Risk)
@pytest.mark.parametrize("sure", Sureness)
def test_a_command_needs_a_sender_as_sure_as_its_risk(risk, sure):
    with pytest.raises(Unanswered) if sure < risk.value else nullcontext():
        give(bare_step(), Actor(MIRA, sure), risk=risk)


@pytest.mark.parametrize(("traits", "kept"), [({}, False), ({"roles": STAFF}, True), ({"recorded": True}, True)])
def test_which_commands_are_put_on_record(traits, kept):
    step = bare_step(staff=[MIRA])
    give(step, Actor(MIRA), **traits)
    assert step.journal.actions == [(MIRA, "try it out")] * kept


def test_a_role_is_checked_before_the_arguments_and_the_refusal_names_those_that_would_do():
    step, fault = bare_step(), message("refused.no_such_house", name="Inn")
    command = Command("try", lambda *_: pytest.fail("it was done"), KEEPERS)
    lacking = message("refused.role", roles=Series([message("role.owner"), message("role.staff")]))
    assert refusal(perform, step, Actor(MIRA), command, Arguments(fault=fault)) == lacking
    assert refusal(roles.use_role, step, step.state.players[MIRA], KEEPERS, "try", []) == lacking
    assert refusal(perform, step, Actor(OSWIN), command, Arguments(fault=fault)) == fault


def test_an_action_gets_the_senders_account_and_the_arguments():
    step, seen = bare_step(), []
    perform(step, Actor(MIRA), Command("try", lambda *given: seen.extend(given)), Arguments(("Tobin", 5)))
    assert seen == [step, step.state.players[MIRA], "Tobin", 5]


def test_the_console_is_nobodys_account():
    step, seen = bare_step(), []
    give(step, THE_CONSOLE, lambda _, account: seen.append((account.id, account.name)), console=True)
    assert (seen, step.state.players.get(CONSOLE)) == ([(CONSOLE, "Console")], None)
    assert refusal(give, step, THE_CONSOLE).key == "refused.not_for_console"


@pytest.mark.parametrize("where", ["playing_at", "table"])
@pytest.mark.parametrize("stakes", ["the server's", "an owner's", "a tournament's"])
def test_play_needs_a_certain_sender_where_another_player_could_gain_by_it(where, stakes):
    step = bare_step()
    table = table_with(step, house="Den" if stakes == "an owner's" else OWN_HOUSE)
    if stakes == "a tournament's":
        table.heat = Heat(1, stack=100, hands=2, places=1, final=True, scores={})
    setattr(step.state.players[MIRA], where, "main")
    with nullcontext() if stakes == "the server's" else pytest.raises(Unanswered):
        give(step, LIKELY_MIRA, risk=Risk.HARMLESS, plays=True)


@pytest.mark.parametrize(("risk", "woken"), [(Risk.HARMLESS, {"main", "inn"}), (Risk.ONLY_LOOKS, set())])
def test_the_table_that_is_left_and_the_one_that_is_joined_both_play_on(risk, woken):
    step = bare_step()
    step.state.players[MIRA].watching = "main"
    give(step, Actor(MIRA), lambda _, account: setattr(account, "watching", "inn"), risk=risk)
    assert step.state.played_on == woken


@pytest.mark.parametrize("urgent", [True, False])
def test_a_table_that_has_heard_enough_hears_only_what_is_urgent_even_from_someone_leaving(urgent):
    step = bare_step()
    table_with(step).seats = [Seat(TOBIN)]
    mira = step.state.players[MIRA]
    mira.table, mira.addressed = "main", {f"{manners.COMPANY}main": [step.now] * manners.TO_COMPANY}

    def leave(step, account):
        account.table = None
        step.journal.tell(TOBIN, "scene.overheard")

    with nullcontext() if urgent else pytest.raises(Refusal, match="slow_down"):
        give(step, Actor(MIRA), leave, urgent=urgent)


@pytest.mark.parametrize(("secret", "private", "warned"), [(True, False, 1), (True, True, 0), (False, False, 0)])
def test_a_secret_in_open_chat_comes_with_a_reminder(secret, private, warned):
    step = bare_step()
    give(step, Actor(MIRA, private=private), secret=secret)
    assert told(step) == [((MIRA,), message("scene.overheard"))] * warned


def test_a_command_shows_that_a_banker_is_still_there():
    step = bare_step()
    step.state.players[MIRA].banked_idle = 1
    give(step, Actor(MIRA))
    assert step.state.players[MIRA].banked_idle == 0
