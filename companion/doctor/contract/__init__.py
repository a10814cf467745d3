"""The contract: all that we assume of a server, as cases that `companion doctor --contract` runs on a real one."""
