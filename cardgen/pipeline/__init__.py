"""Joins the stages. `flow.build_set` shows the whole way from a set to its files."""
