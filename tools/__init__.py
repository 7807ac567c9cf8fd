"""Maintainers' tools. The wheel leaves them out."""
