"""What a character should cost."""
