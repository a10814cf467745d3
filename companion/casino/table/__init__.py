"""The life of a table. `flow` moves it on; the rest are what `flow` and the actions ask of it."""
