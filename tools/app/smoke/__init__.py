"""Tries a built app as its user would."""
