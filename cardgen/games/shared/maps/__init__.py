"""The `maps` section of any game."""
