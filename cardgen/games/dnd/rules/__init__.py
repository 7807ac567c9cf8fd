"""The rules of the D&D board game, as pure functions."""
