"""The table in the world: a table's view as a scene of entities, and the difference between two scenes. No I/O."""
