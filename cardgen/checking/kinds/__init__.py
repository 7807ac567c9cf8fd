"""The kinds of card and token that a set declares under `custom`."""
