"""Reads the layouts of a set, and places their boxes for each entry."""
