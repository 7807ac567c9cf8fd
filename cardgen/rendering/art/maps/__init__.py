"""Paints a map. Lengths here are hundredths of a cell's width, with y down."""
