"""Heroes and monsters."""
