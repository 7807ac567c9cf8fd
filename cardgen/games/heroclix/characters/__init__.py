"""Characters, with their dials."""
