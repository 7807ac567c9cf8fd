"""Writing and rasterising PDF files. Nothing here knows a sheet or a game."""
