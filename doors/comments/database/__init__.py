"""How the app uses its database: ids, and one writer at a time."""
