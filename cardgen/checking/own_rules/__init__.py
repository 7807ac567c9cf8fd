"""What a set adds to a section: `derived` values and `checks`, and the fields under `extend`."""
