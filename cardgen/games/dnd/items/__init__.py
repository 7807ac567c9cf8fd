"""Weapons, spells, traps and treasure, some of which help a charge."""
