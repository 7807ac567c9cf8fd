"""Builds the app: a folder that runs cardgen with no Python or Pango installed."""
