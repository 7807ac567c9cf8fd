"""Choosing the type size, the art's room and the faces that a text takes."""
