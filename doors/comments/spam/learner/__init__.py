"""Learns what spam is on this site. docs/owners/spam.md has the method and the figures."""
