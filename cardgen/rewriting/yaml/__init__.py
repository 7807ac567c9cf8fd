"""Changes a YAML file at the positions that its parser gives."""
