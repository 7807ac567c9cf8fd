"""Faces to HTML and CSS, through Jinja."""
