"""The geometry of the D&D board game, which is its diagrams."""
