"""Decides which comments wait for a moderator. `screening` runs the checks."""
