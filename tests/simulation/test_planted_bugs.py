"""The auditor is worth something only if it can fail."""

import pytest

from companion.blackjack import payouts, round
from companion.casino.bank import counter, holds, receipts
from companion.casino.model.books import outside, wallet
from companion.casino.model.messages import Refusal
from companion.casino.model.state import Table
from companion.casino.people import players
from companion.casino.roleplay import penalties
from companion.casino.table import consent, flow, rotation
from companion.minecraft.commands import money
from companion.minecraft.commands.money import counts, items
from companion.minecraft.log.follower import Follower
from companion.minecraft.log.history import History
from companion.runtime.committer import Committer
from companion.runtime.connection.backlog import Backlog
from companion.runtime.connection.commands import Commands
from companion.runtime.connection.speaker import Speaker
from companion.runtime.timers import Timers
from companion.storage import state_file
from companion.storage.carry_over import Outcome
from companion.storage.faults import FileGuard
from companion.storage.ledger import Ledger
from tests.simulation import faults, plots, put_backs
from tests.simulation.auditor import Finding
from tests.simulation.simulation import simulate


def hunt(directory, seeds=(1, 2, 3), **options):
    """The first seed nearly always does. A new command changes what every seed types, so there are spares."""
    for seed in seeds:
        simulate(directory / str(seed), seed, **options)


def wrap(patch, owner, name, wrapper):
    original = getattr(owner, name)
    patch.setattr(owner, name, lambda *arguments, **options: wrapper(original, *arguments, **options))


def overpays(patch):
    wrap(
        patch, round, "settle", lambda settle, *hand: (each := settle(*hand))._replace(net=each.net + (each.net < -20))
    )


def calls_a_tie_a_win(patch):
    def generous(judge, *hand):
        return payouts.Outcome.WIN if (outcome := judge(*hand)) in ("tie", "push") else outcome

    wrap(patch, payouts, "judge", generous)


def loses_a_chip(patch):
    wrap(
        patch,
        Ledger,
        "_set_balance",
        lambda write, ledger, account, chips: write(ledger, account, chips + (chips == 590)),
    )


def gives_starting_chips_again(patch):
    def generous(original, step, table, hooks):
        step.books.post(outside("starting"), wallet(table.seats[0].player), 1, "starting")
        original(step, table, hooks)

    wrap(patch, flow, "deal", generous)


def lets_a_player_mint(patch):
    def minting(original, step, player, *name):
        account = original(step, player, *name)
        step.books.post(outside("staff"), wallet(player), 1, "gift")
        return account

    wrap(patch, players, "register", minting)


def announces_before_committing(patch):
    wrap(patch, Committer, "commit", lambda commit, committer: committer._outlet.release() or commit(committer))


def reads_old_commands_again(patch):
    wrap(patch, Follower, "read", lambda read, follower: read(follower) * 2)


def forgets_a_timer(patch):
    wrap(
        patch,
        Timers,
        "set",
        lambda arm, timers, table, wait, now: arm(timers, table, wait if table != "main" else None, now),
    )


def pays_without_a_record(patch):
    def forgetful(original, step, table, round_, hooks):
        original(step, table, round_, hooks)
        step.journal.records.pop()

    wrap(patch, flow, "settle", forgetful)


@pytest.mark.parametrize(
    ("bug", "finding"),
    [
        (overpays, "wrong payout"),
        (calls_a_tie_a_win, "wrong payout"),
        (loses_a_chip, "balances differ"),
        (gives_starting_chips_again, "starting chips"),
        (lets_a_player_mint, "other than staff"),
        (announces_before_committing, "before it was committed"),
        (reads_old_commands_again, "acted twice"),
        (pays_without_a_record, "not on record"),
    ],
)
def test_a_planted_bug_is_found(tmp_path, monkeypatch, bug, finding):
    bug(monkeypatch)
    with pytest.raises(Finding, match=finding):
        hunt(tmp_path, commands=1000)


def test_a_forgotten_timer_is_found(tmp_path, monkeypatch):
    """It shows once play stops, so the runs are short."""
    forgets_a_timer(monkeypatch)
    with pytest.raises(Finding, match=r"hangs|never deals"):
        hunt(tmp_path, range(1, 9), commands=100)


# Faults that the product once had. Each takes its fix out again.


def replays_a_replaced_log(patch):
    patch.setattr(History, "new_lines", lambda _history, blocks, *_: b"".join(blocks))


def writes_to_a_lost_ledger(patch):
    patch.setattr(FileGuard, "check", lambda _guard: None)


def books_a_state_file_cut_short(patch):
    class Lenient(state_file.StateFile):
        tables: dict[str, state_file.TableEntry] = {}  # noqa: RUF012 (pydantic copies it)

    patch.setattr(state_file, "StateFile", Lenient)


def holds_no_cover_for_a_double(patch):
    patch.setattr(holds, "_reserve", lambda *_: 0)


def fines_only_what_is_in_the_wallet(patch):
    def lenient(assess, step, table, player, method):
        try:
            return assess(step, table, player, method)
        except Refusal:
            return penalties.Penalty(0, step.books[table.wallet(player)], table.banker_account)

    wrap(patch, penalties, "assess", lenient)


def forgets_a_missed_turn_to_bank(patch):
    patch.setattr(rotation, "is_due", lambda *_: False)


def obeys_a_command_typed_before_its_answer(patch):
    patch.setattr(Commands, "_is_unseen", lambda *_: False)


def obeys_a_command_typed_again_in_a_stall(patch):
    obeys_a_command_typed_before_its_answer(patch)
    patch.setattr(Speaker, "answer_is_stuck", lambda *_: False)


def obeys_a_command_typed_again_while_the_log_is_late(patch):
    obeys_a_command_typed_before_its_answer(patch)
    patch.setattr(Backlog, "is_late", lambda _backlog: False)


def never_tells_of_a_payment_made_in_a_stall(patch):
    patch.setattr(receipts, "tell_untold", lambda *_: None)


def restarts_a_turn_at_each_reconnect(patch):
    def afresh(resume, step, table):
        table.progress.resumed = False
        resume(step, table)

    wrap(patch, flow, "resume", afresh)


def takes_sitting_down_for_consent(patch):
    patch.setattr(consent, "on_sitting", lambda *_: None)


def pauses_on_someone_who_has_left(patch):
    patch.setattr(Table, "is_deserted", False)


def lets_an_account_outrank_a_character(patch):
    def outranking(claim, step, player):
        claim(step, player)
        rival = step.state.players.get(step.state.likenesses.get(players.likeness(player.name)))
        if rival and rival is not player:
            rival.character = None

    wrap(patch, players, "_claim_name", outranking)


def pays_whoever_is_online_under_other_capitals(patch):
    def online_first(by_name, step, name):
        online = (player for player, account in step.presence.online.items() if account.lower() == name.lower())
        return next(online, None) or by_name(step, name)

    wrap(patch, players, "by_name", online_first)


@pytest.mark.parametrize(
    ("bug", "focus", "finding"),
    [
        (replays_a_replaced_log, faults.replace_log, "acted twice"),
        (writes_to_a_lost_ledger, faults.lose_the_ledger, "ledger that is gone"),
        (books_a_state_file_cut_short, faults.cut_the_state_file, "state.yaml"),
        (holds_no_cover_for_a_double, plots.pay_away_the_cover, "fell short"),
        (holds_no_cover_for_a_double, plots.take_away_the_bank, "fell short"),
        (fines_only_what_is_in_the_wallet, plots.cheat_with_empty_pockets, "caught cheat"),
        (forgets_a_missed_turn_to_bank, plots.dodge_the_deal, "owed a turn"),
        (obeys_a_command_typed_before_its_answer, plots.retype_at_a_frozen_server, "moved again"),
        (obeys_a_command_typed_again_in_a_stall, plots.retype_in_a_stall, "moved again"),
        (obeys_a_command_typed_again_while_the_log_is_late, plots.retype_in_a_stall, "moved again"),
        (never_tells_of_a_payment_made_in_a_stall, plots.retype_in_a_stall, "never told"),
        (restarts_a_turn_at_each_reconnect, faults.keep_dropping_rcon, "(a turn|betting window) has lasted"),
        (takes_sitting_down_for_consent, plots.switch_the_terms, "never accepted"),
        (pauses_on_someone_who_has_left, plots.hold_a_leaver, "holding someone who left"),
        (lets_an_account_outrank_a_character, plots.take_a_name, "by another's act"),
        (pays_whoever_is_online_under_other_capitals, plots.take_a_name, "and so did its chips"),
    ],
)
def test_a_fault_is_found_when_its_fix_is_taken_out(tmp_path, monkeypatch, bug, focus, finding):
    bug(monkeypatch)
    with pytest.raises(Finding, match=finding):
        hunt(tmp_path, commands=400, focus=[focus])


# Faults of the cashier. A seed's remainder by four chooses the currency.

SCORES, ITEMS = (4, 8, 16), (1, 5, 13)


def answering(value):
    """An errand that asks the server nothing."""
    yield from ()
    return value


def never_compares_the_counts(patch):
    patch.setattr(counts, "compare", lambda *_, **__: answering(True))


def restores_only_transfers_with_higher_numbers(patch):
    patch.setattr(Outcome, "differs_from", lambda _outcome, known: known is None)


def pays_more_than_fits(patch):
    patch.setattr(items, "free_slots", lambda _name, enough: answering(enough))


def cashes_out_free_chips(patch):
    patch.setattr(counter, "may_cash_out", lambda *_: None)


def serves_in_creative_mode(patch):
    patch.setattr(money, "test", lambda _condition: answering(False))


@pytest.mark.parametrize(
    ("bug", "focus", "seeds", "finding"),
    [
        (never_compares_the_counts, put_backs.copy_over_the_ledger, SCORES, "together"),
        (never_compares_the_counts, put_backs.put_back_the_data, ITEMS, "together"),
        (never_compares_the_counts, put_backs.put_back_the_world, SCORES, "together"),
        (restores_only_transfers_with_higher_numbers, put_backs.restore_from_before_a_rollback, SCORES, "together"),
        (pays_more_than_fits, plots.trade, ITEMS, "on the ground"),
        (cashes_out_free_chips, plots.cash_out_free_chips, SCORES, "free chips"),
        (serves_in_creative_mode, plots.trade_in_creative_mode, ITEMS, "creative"),
    ],
)
def test_a_leak_of_money_is_found_when_its_fix_is_taken_out(tmp_path, monkeypatch, bug, focus, seeds, finding):
    bug(monkeypatch)
    with pytest.raises(Finding, match=finding):
        hunt(tmp_path, seeds, commands=400, focus=[focus])
