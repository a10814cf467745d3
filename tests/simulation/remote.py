"""A server's directory as a poor line to another machine shows it."""

from companion.minecraft.directory import LocalDirectory

FAILURES = (TimeoutError, ConnectionResetError)


class FlakyDirectory(LocalDirectory):
    def __init__(self, path, game):
        super().__init__(path)
        self.game = game

    def stamp(self, name):
        self._cross_the_line()
        return super().stamp(name)

    def read(self, name, offset, most):
        self._cross_the_line()
        return super().read(name, offset, most)

    def names(self, folder):
        self._cross_the_line()
        return super().names(folder)

    def _cross_the_line(self):
        if self.game.unreachable or (self.game.running and self.game.random.random() < 0.05):
            self.game.counts["failed reads"] += 1
            raise self.game.random.choice(FAILURES)
