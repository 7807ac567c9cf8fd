"""What a set's own templates get of each entry, and what they leave out."""
