"""What a unit should cost."""
