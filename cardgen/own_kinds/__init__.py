"""Turns the kinds that a set declares, and what it adds to a section, into sections that print."""
