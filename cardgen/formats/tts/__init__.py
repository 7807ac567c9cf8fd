"""The files for Tabletop Simulator."""
