"""The casino's thread: log lines in, one durable commit, commands out.

Nothing here starts a thread or opens a socket. `daemon` supplies the real link and clock, and the simulation
supplies its own.
"""
