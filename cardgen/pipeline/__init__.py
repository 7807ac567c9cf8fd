"""Joins the stages. `_Builder.build` in build.py shows the whole way from a set to its files."""
