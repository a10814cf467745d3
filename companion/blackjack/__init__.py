"""Rulebooks, cards, hands, one round and its payouts. No I/O."""
