"""What a run leaves on the server, and taking it away. Whatever was there before stays."""

from functools import partial

from tests.real.outcomes import Failure, expect

TAG, MONEY, MARKERS = "bj", "bj_real", "bj_tx"
OBJECTIVES = ("bj", MARKERS, MONEY)


class Traces:
    """Each trace is noted before it is made, so that Ctrl-C cannot fall between the two."""

    def __init__(self, console, names):
        self._console, self._names, self._removals = console, names, []

    def before_daemon(self):
        console = self._console
        if not console.has_scoreboard:
            return
        self._removals.append(partial(self._remove_bars, console.boss_bars()))
        for objective in OBJECTIVES:
            if console.has_objective(objective):
                self._removals.append(partial(self._reset_scores, objective, console.score_holders()))
            else:
                self._removals.append(partial(self._remove_objective, objective))

    def before_building(self):
        if self._console.entities(TAG):
            raise Failure(f"a built table stands on this server already. Remove it with `/kill @e[tag={TAG}]`")
        self._removals.append(self._remove_entities)

    def before_giving(self, name, item):
        self._removals.append(partial(self._take_back, name, item, self._console.held(name, item)))

    def remove(self):
        """Tries every one, whatever becomes of the others."""
        problems = []
        while self._removals:
            try:
                self._removals.pop()()
            except (Failure, OSError) as problem:
                problems.append(str(problem))
        if problems:
            raise Failure("; ".join(dict.fromkeys(problems)))

    def _remove_bars(self, before):
        for number in reversed(range(self._console.boss_bars() - before)):
            self._console.send(f"bossbar remove bj:turn{number}")
        expect("boss bars left", max(0, self._console.boss_bars() - before), 0)

    def _reset_scores(self, objective, holders):
        markers = {each for each in self._console.score_holders() - holders if each.startswith("#")}
        for holder in (*self._names, *markers):
            self._console.ask(f"scoreboard players reset {holder} {objective}", "Reset ")

    def _remove_objective(self, objective):
        self._console.send(f"scoreboard objectives remove {objective}")
        if self._console.has_objective(objective):
            raise Failure(f"the objective {objective} is still there")

    def _remove_entities(self):
        self._console.send(f"kill @e[tag={TAG}]")
        expect(f"entities tagged {TAG}", self._console.entities(TAG), 0)
        if not set(self._names) & set(self._console.online()):
            raise Failure(f"the table's chunks may be unloaded. Run `/kill @e[tag={TAG}]` near the spawn")

    def _take_back(self, name, item, before):
        if (extra := self._console.held(name, item) - before) > 0:
            self._console.send(f"clear {name} {item} {extra}")
        expect(f"{name}'s {item}", self._console.held(name, item), before)
