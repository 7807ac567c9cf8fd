"""Encumbrance tables."""
