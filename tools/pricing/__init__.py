"""Fits the formulas behind `cardgen balance`, and measures them. See docs/balance.md."""
