"""The files for a cutting machine."""
