"""The casino's thread: log lines in, one durable commit, orders out.

Nothing here starts a thread or opens a socket. `daemon` supplies the real links, log readers and clock, and the
simulation supplies its own.
"""
