"""Chips for the server's own money: the books' side of a transfer. `minecraft.money` has the server's side."""
