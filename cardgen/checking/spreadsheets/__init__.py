"""A table's rows to the entries of a section."""
