"""The command grammar, the message catalogue, and events as text."""
