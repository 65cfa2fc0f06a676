"""The comment box on a page of another site."""
