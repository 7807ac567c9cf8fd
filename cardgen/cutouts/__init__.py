"""Cuts a figure out of a photo. Nothing that builds a set imports this package."""
