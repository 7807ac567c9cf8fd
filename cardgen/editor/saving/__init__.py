"""Turns what the user types into changes to their files."""
