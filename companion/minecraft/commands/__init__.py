"""The server's own commands, and how to read their replies."""
