"""What a double click starts: the editor, for someone who has no terminal."""
