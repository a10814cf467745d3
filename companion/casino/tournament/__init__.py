"""Tournaments: entries, heats and prizes. The hands themselves are played by `table.flow`, for contested stakes."""
