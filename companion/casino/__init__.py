"""Tables, seats, rotation, the bank, roles, limits and timers. No I/O: time and chance are passed in.

An action is a function of a `Step`. `engine.run` gives it one and returns what changed; nothing counts until
the caller has stored that.
"""
