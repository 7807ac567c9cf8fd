"""Paints the boxes of a layout, one after another, onto one canvas."""
