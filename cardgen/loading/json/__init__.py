"""JSON lists, which are read like tables."""
