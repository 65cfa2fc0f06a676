"""The built-in games' files, joined for the page and for the download."""
