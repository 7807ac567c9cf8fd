"""The targets of an export."""
