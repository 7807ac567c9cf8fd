"""Packs a set into one file with all that it needs, and opens such a file."""
