"""Scenarios, which say who places how many Innocents."""
