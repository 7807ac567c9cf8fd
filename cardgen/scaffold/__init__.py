"""The files that a user starts from: starter sets, and copies of our templates."""
