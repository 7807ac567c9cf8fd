"""A user's SVG, drawn by resvg."""
