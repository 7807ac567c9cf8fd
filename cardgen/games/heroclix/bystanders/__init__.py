"""Bystanders: figures of one click, on a token."""
