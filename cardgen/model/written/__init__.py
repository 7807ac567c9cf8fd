"""What a user wrote, before any game gives it a meaning."""
