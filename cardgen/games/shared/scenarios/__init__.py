"""The `scenarios` section of any game: who plays whom, on which map, and how to win."""
