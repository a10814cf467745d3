"""Blackjack in Minecraft chat. Only what this module exports is public; every submodule is internal."""

__version__ = "1.2.0"
__all__ = ["__version__"]
