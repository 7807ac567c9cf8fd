"""Values to checked entries with their derived stats, for any game."""
