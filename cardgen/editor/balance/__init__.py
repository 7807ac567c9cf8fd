"""Offers the changes that would make a figure fair."""
