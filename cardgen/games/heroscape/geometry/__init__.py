"""Hexes, footprints, the army card's outline and the diagrams of the reminder cards."""
