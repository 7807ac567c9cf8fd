"""Faces to drawings: Jinja, WeasyPrint, fitting and art."""
