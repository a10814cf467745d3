"""Players, their chips, and who may move them."""
