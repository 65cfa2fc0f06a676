"""Export and import, as JSON Lines. docs/owners/exports.md has the format."""
