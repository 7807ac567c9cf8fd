"""YAML to values that remember their position."""
