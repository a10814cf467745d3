"""A log source may be slow. The casino goes on, but its timers wait."""

import threading

import pytest

from companion.minecraft.log.reader import AHEAD_BYTES, Reader


def cards(game):
    return game.table()["round"]["hands"][0]["cards"]


class Hanging:
    """Reads the real log, and hangs before it hands over what it read."""

    def __init__(self, source):
        self.entered, self.released = threading.Event(), threading.Event()
        self.read_source, self.gave_up = source.read, False

    def __call__(self):
        lines = self.read_source()
        self.entered.set()
        self.gave_up |= not self.released.wait(5)
        return lines


def test_the_casino_goes_on_while_a_read_hangs_and_that_read_is_not_taken_for_a_later_one(casino):
    game = casino(9, 2, 3, 4)
    game.say("Mira: bet 50")
    game.source.read = hanging = Hanging(game.source)
    game.read_log = lambda: None
    thread = threading.Thread(target=game.reader.read_on)
    thread.start()
    assert hanging.entered.wait(5)
    game.during(game.loop.warn_staff)
    assert game.ledger.db.execute("SELECT 1 FROM meta WHERE key LIKE 'edge %'").fetchone()
    game.world.type("Mira", "!bj hit")
    game.clock.elapsed += 1000
    game.settle()
    hanging.released.set()
    thread.join()
    assert not hanging.gave_up
    assert game.during(game.settle) == []  # not even the turn's warning
    del game.read_log
    game.settle()
    assert cards(game) == [2, 3, 4]


def test_a_timer_waits_for_the_log_without_spinning_and_fires_once_it_is_read(casino):
    game = casino(9, 10, 9, 8)
    game.say("Mira: bet 50")
    game.world.quit("Mira")
    game.settle()
    game.read_log = lambda: None
    game.clock.elapsed += 1000
    game.settle()
    assert game.settled == []
    assert game.loop.rest_seconds() > 0.1
    game.reader.read_on()
    assert game.loop.rest_seconds() == 0
    del game.read_log
    game.wait(100)
    assert len(game.settled) == 1


@pytest.mark.full_chat
def test_commands_typed_in_an_outage_are_dropped_however_late_they_are_read(casino):
    game = casino(9, 2, 3, 4)
    game.say("Mira: bet 50")
    game.link.drop()
    game.read_log = lambda: None
    game.world.type("Mira", "!bj hit")
    game.clock.elapsed += 1
    game.during(game.link.connect)
    del game.read_log
    assert "Your move" in game.during(game.settle).by("Mira")
    assert cards(game) == [2, 3]


@pytest.mark.parametrize(("late", "paid", "hand"), [(20, 100, [2, 3, 4]), (2, 100, [2, 3, 4, 5])])
def test_a_command_typed_again_while_the_log_is_late_happens_once(casino, late, paid, hand):
    game = casino(9, 2, 3, 4, 5)
    game.say("Tobin: balance", "Mira: bet 50")
    game.read_log = lambda: None
    for command in ["pay Tobin 100", "hit", "pay Tobin 100", "hit"]:
        game.world.type("Mira", f"!bj {command}")
    game.clock.elapsed += late
    del game.read_log
    game.settle()
    assert (game.chips("Tobin"), cards(game)) == (1000 + paid, hand)
    game.say("Mira: pay Tobin 100")
    assert game.chips("Tobin") == 1100 + paid


class Endless:
    drained, error = False, None

    def read(self):
        return b"x" * 1023 + b"\n"


def test_the_reader_keeps_only_a_little_ahead():
    reader = Reader(Endless(), lambda: 0, lambda: None)
    for _ in range(2):
        reader.read_on()
        reader.read_on()
        assert len(reader.take().lines) == AHEAD_BYTES


def test_a_crash_in_a_source_reaches_the_casino():
    source = Endless()
    source.read = lambda: 1 / 0
    reader = Reader(source, lambda: 0, lambda: None)
    reader.read_on()
    with pytest.raises(ZeroDivisionError):
        reader.take()


def lose_the_log(game, seconds, typed):
    def unreachable():
        raise ConnectionError

    game.source._file.look = unreachable
    game.settle()
    game.world.type("Mira", typed)
    game.clock.elapsed += seconds
    assert game.during(game.settle) == []
    del game.source._file.look
    return game.during(game.settle)


@pytest.mark.full_chat
def test_while_the_log_cannot_be_read_timers_stand_still_and_what_is_typed_goes_stale(casino):
    game = casino(9, 2, 3, 4)
    game.say("Mira: bet 50")
    assert "Your move" in lose_the_log(game, 1000, "!bj hit").by("Mira")
    game.wait(5)
    assert cards(game) == [2, 3]
    game.say("Mira: hit")
    assert cards(game) == [2, 3, 4]


def test_a_command_typed_in_a_brief_cut_is_heard(casino):
    game = casino(9, 2, 3, 4)
    game.say("Mira: bet 50")
    lose_the_log(game, 2, "!bj hit")
    assert cards(game) == [2, 3, 4]


def test_a_click_while_the_log_cannot_be_read_is_dropped_and_the_next_one_works(casino):
    game = casino(9, 2, 3, 4)
    stay = game.say("Mira: bet 50").buttons("Mira")["[Stay]"]
    game.types("Mira", lose_the_log(game, 20, stay).buttons("Mira")["[Hit]"])
    assert cards(game) == [2, 3, 4]


@pytest.mark.parametrize("stall", ["rcon", "log"])
def test_a_payment_typed_again_before_its_answer_could_be_seen_is_made_once(casino, stall):
    game = casino()
    game.say("Tobin: balance", "Mira: balance")
    game.link.stalled = stall == "rcon"
    for _ in range(3):
        game.world.type("Mira", "!bj pay Tobin 100")
        game.clock.elapsed += 0.3 if stall == "rcon" else 1.3
        if stall == "rcon":
            game.settle()
    game.link.stalled = False
    assert "was ignored" in game.during(game.settle).by("Mira")
    game.say("Mira: pay Tobin 100")
    assert game.chips("Tobin") == 1200
