"""Cutting a figure out of its photo, and painting on the result, from the page."""
