"""The roleplay layer at a table. The blackjack engine never learns who is cheating."""
