"""The public pages, and the cache that keeps them."""
