"""The map painter's side of the editor. A map is an entry's form, which `saving` writes."""
