"""The exact solver, and what follows from it. No I/O. Imports nothing here, so the daemon need not load numpy."""
