"""An owner's own games: reading, storing and serving them, and their sandbox."""
