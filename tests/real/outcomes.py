"""How a run, or a part of one, ends other than by passing."""


class Refusal(Exception):
    """The server cannot be tested as it is. The message has the cure."""


class Failure(Exception):
    pass


class Skip(Exception):
    """The server lacks what a part needs."""


def expect(what, got, wanted):
    if got != wanted:
        raise Failure(f"{what}: expected {wanted}, found {got}")
