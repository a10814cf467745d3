"""Following the log, and reading its lines."""
