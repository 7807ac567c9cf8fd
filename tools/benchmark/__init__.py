"""The benchmark behind `make bench`. docs/reference/speed.md gives the method."""
