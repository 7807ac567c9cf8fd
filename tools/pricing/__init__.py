"""Fits the formulas behind `cardgen balance`. See docs/reference/estimates.md."""
