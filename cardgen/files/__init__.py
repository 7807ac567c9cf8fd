"""The one gate through which a set reads a file, and what opens text and pictures behind it."""
