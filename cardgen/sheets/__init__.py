"""Imposition: where each face goes on paper. Drawing it is left to `formats`."""
