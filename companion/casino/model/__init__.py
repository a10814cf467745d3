"""What the casino is made of: its settings, state and books, a step, and what comes out of one."""
