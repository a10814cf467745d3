"""The real threads, sockets and child processes around the casino's loop."""
