"""Joins ES modules into one script that means the same, or says why it cannot."""
