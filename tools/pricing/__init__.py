"""Fits the formulas behind `cardgen balance`, and measures them. See docs/how-to/balance.md."""
