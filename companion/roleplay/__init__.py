"""Checks, counting, cheating, suspicion and quick play. No I/O, and no knowledge of tables or chips."""
