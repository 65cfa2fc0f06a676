"""Export and import: comments and moderation as JSON Lines. docs/backups.md has the format."""
