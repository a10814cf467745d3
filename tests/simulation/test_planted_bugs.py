"""The auditor is worth something only if it can fail."""

import pytest

from companion.blackjack import payouts, round
from companion.casino.bank import players
from companion.casino.model.books import outside, wallet
from companion.casino.table import flow
from companion.minecraft.log.follower import Follower
from companion.runtime.committer import Committer
from companion.runtime.timers import Timers
from companion.storage.ledger import Ledger
from tests.simulation.auditor import Finding
from tests.simulation.simulation import simulate


def wrap(patch, owner, name, wrapper):
    original = getattr(owner, name)
    patch.setattr(owner, name, lambda *arguments, **options: wrapper(original, *arguments, **options))


def overpays(patch):
    wrap(
        patch, round, "settle", lambda settle, *hand: (each := settle(*hand))._replace(net=each.net + (each.net < -20))
    )


def calls_a_tie_a_win(patch):
    wrap(patch, payouts, "judge", lambda judge, *hand: payouts.Outcome.WIN if (each := judge(*hand)) == "tie" else each)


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
    def minting(original, step, player):
        account = original(step, player)
        step.books.post(outside("staff"), wallet(player), 1, "grant")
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
        (forgets_a_timer, "hangs|never deals"),
        (pays_without_a_record, "not on record"),
    ],
)
def test_a_planted_bug_is_found(tmp_path, monkeypatch, bug, finding):
    bug(monkeypatch)
    with pytest.raises(Finding, match=finding):
        simulate(tmp_path, seed=1, commands=1000)
