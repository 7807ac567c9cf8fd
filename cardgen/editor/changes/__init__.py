"""Changes that follow through: renaming, deleting, reordering, and attaching a spreadsheet."""
