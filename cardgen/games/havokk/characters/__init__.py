"""Characters, and what they carry."""
