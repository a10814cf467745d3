"""The functions that serve commands, by who uses them. Each takes the step, the player and the command's arguments."""
